// Fits the rivals' weights for one rule set, and prints its table for src/bots/rival/weights.ts:
// node scripts/fit-rivals.js RULES [ROUNDS] [TURNS] [FIRST_SEED]
//
// Each round plays duels with the present table for so many turns, then fits the score by logistic
// regression to the positions of the last two rounds. A position's target blends the searches that
// followed it with the result (TD(λ)). Good play alone would teach nothing about the bad moves that
// a search has to reject, so positions a few random moves off the game are searched as well.
import { resolve } from "node:path";
import { build } from "vite";

const rules = process.argv[2] ?? "standard";
const [rounds = 4, turns = 100_000, firstSeed = 1_000_000] = process.argv.slice(3).map(Number);
const BOARDS = {
  party: [
    [17, 15],
    [21, 17],
  ],
  constrictor: [
    [11, 11],
    [19, 13],
    [31, 19],
  ],
}[rules] ?? [[11, 11]];
const WORK = 200_000;
const LAMBDA = 0.9;
const RANDOM_MOVES = 0.012;
const OPENING_TURNS = 6;
const RANDOM_OPENING_MOVES = 0.2;
const SHRINKAGE = 2;
/** Self-play seldom starves or strays into hazards, so the fit alone may get these wrong. */
const BOUNDS = {
  starving: [-Infinity, -1],
  exposure: [-Infinity, -0.5],
  health: [rules === "party" ? 1 : 0, Infinity],
  longer: [0, Infinity],
  length: [0.02, Infinity],
};

/** The package does not export a rival's parts, so they are bundled from their sources. */
async function importTogether(paths) {
  const source = paths.map((path) => `export * from ${JSON.stringify(resolve("src", path))};`);
  const ifEntry = (answer) => (id) => (id.endsWith("entry") ? answer : undefined);
  const { output } = await build({
    logLevel: "error",
    ssr: { noExternal: true },
    plugins: [{ name: "entry", resolveId: ifEntry("entry"), load: ifEntry(source.join("")) }],
    build: {
      ssr: true,
      write: false,
      rolldownOptions: { input: "entry", output: { topLevelVar: false } },
    },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

const {
  Match,
  DIRECTIONS,
  openStream,
  drawBelow,
  Position,
  STYLES,
  Scorer,
  UNIT,
  Search,
  WEIGHTS,
} = await importTogether([
  ...["match/match", "directions", "stream"].map((name) => `engine/${name}.ts`),
  ...["position", "score", "search", "styles", "weights"].map((name) => `bots/rival/${name}.ts`),
]);

const position = new Position();
const scorer = new Scorer(position);
const search = new Search(position, scorer);
const stream = openStream(firstSeed, "match");
const names = Object.keys(WEIGHTS[rules]);
const size = 2 * names.length;
let table = WEIGHTS[rules];
let seed = firstSeed;

const sigmoid = (logOdds) => 1 / (1 + Math.exp(-logOdds));
const happens = (chance) => drawBelow(stream, 1000) < 1000 * chance;
const pick = (list) => list[drawBelow(stream, list.length)];

function dot(a, b) {
  let sum = 0;
  for (let index = 0; index < size; index++) sum += a[index] * b[index];
  return sum;
}

function randomMove(match, seat) {
  const open = DIRECTIONS.filter((direction) => match.canMove(seat, direction));
  return open.length > 0 ? pick(open) : "U";
}

function look(match, seat) {
  position.read(match, seat);
  scorer.prepare(table, STYLES.hard);
}

/** Both seats' moves, and seat 0's chance if either had a choice. Their pessimism cancels out. */
function think(match) {
  const chances = [];
  const moves = [0, 1].map((seat) => {
    look(match, seat);
    const heading = search.run(WORK, STYLES.hard.turns);
    if (search.turns > 0) chances.push(sigmoid(((seat === 0 ? 1 : -1) * search.value) / UNIT));
    return DIRECTIONS[heading];
  });
  return { moves, chance: chances.length > 0 ? (chances[0] + chances.at(-1)) / 2 : undefined };
}

const [noWeights, ...unitWeights] = [undefined, ...names].map((one) =>
  Object.fromEntries(names.map((name) => [name, Number(name === one)])),
);

/** The score is linear, so a feature is what a weight of 1 adds to it. */
function featuresOf(match) {
  look(match, 0);
  const scoreWith = (weights) => {
    scorer.weights = weights;
    return scorer.logOdds();
  };
  const fixed = scoreWith(noWeights);
  const features = new Float32Array(size);
  unitWeights.forEach((weights, index) => {
    const value = scoreWith(weights) - fixed;
    features[2 * index] = value * (1 - scorer.crowding);
    features[2 * index + 1] = value * scorer.crowding;
  });
  return features;
}

function sampleAside(match, samples) {
  const aside = match.clone();
  for (let left = pick([1, 2, 3]); left > 0; left--) {
    if (aside.step([0, 1].map((seat) => randomMove(aside, seat))) === "over") return;
  }
  const { chance } = think(aside);
  if (chance !== undefined) samples.push({ features: featuresOf(aside), target: chance });
}

/** Plays a duel, adds its samples, and returns its turns. */
function sampleDuel(samples) {
  const [width, height] = pick(BOARDS);
  const match = new Match({ rules, width, height, snakes: 2, seed: seed++ });
  const line = [];
  while (match.status === "playing") {
    const { moves, chance } = think(match);
    const strays = match.turn < OPENING_TURNS ? RANDOM_OPENING_MOVES : RANDOM_MOVES;
    const played = moves.map((move, seat) => (happens(strays) ? randomMove(match, seat) : move));
    const features = happens(0.5) ? featuresOf(match) : undefined;
    line.push({ features, chance, hasStrayed: `${played}` !== `${moves}` });
    if (!features) sampleAside(match, samples);
    match.step(played);
  }
  let target = 1 - (match.winner ?? 0.5);
  for (const { features, chance = target, hasStrayed } of line.toReversed()) {
    target = hasStrayed ? chance : LAMBDA * target + (1 - LAMBDA) * chance;
    if (features) samples.push({ features, target });
  }
  return match.turn;
}

/** One step of Newton's method, which coordinate descent keeps within the bounds. */
function improve(weights, samples) {
  const slopes = weights.map((weight) => SHRINKAGE * weight);
  const curves = weights.map((_, row) => new Float64Array(size).fill(SHRINKAGE, row, row + 1));
  for (const { features, target } of samples) {
    const chance = sigmoid(dot(weights, features));
    for (let row = 0; row < size; row++) {
      slopes[row] += (chance - target) * features[row];
      const [curve, scale] = [curves[row], chance * (1 - chance) * features[row]];
      for (let column = 0; column < size; column++) curve[column] += scale * features[column];
    }
  }
  const steps = weights.map(() => 0);
  for (let sweep = 0; sweep < 5000; sweep++) {
    weights.forEach((weight, row) => {
      const [least, most] = BOUNDS[names[row >> 1]] ?? [-Infinity, Infinity];
      const wanted = steps[row] - (slopes[row] + dot(steps, curves[row])) / curves[row][row];
      steps[row] = Math.max(least - weight, Math.min(most - weight, wanted));
    });
  }
  return weights.map((weight, row) => weight + steps[row]);
}

let earlier = [];
for (let round = 0; round < rounds; round++) {
  const samples = [];
  for (let played = 0; played < turns; ) played += sampleDuel(samples);
  let weights = Array(size).fill(0);
  for (let step = 0; step < 7; step++) weights = improve(weights, earlier.concat(samples));
  const pairAt = (index) => weights.slice(2 * index, 2 * index + 2).map((each) => +each.toFixed(2));
  table = Object.fromEntries(names.map((name, index) => [name, pairAt(index)]));
  earlier = samples;
}
console.log(JSON.stringify(table));
