import { DIRECTIONS, offsetOf } from "./model.js";

const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
/** How late others are seen, how far space is judged, and how a key's timing scatters. */
export const SKILLS = {
  beginner: { reactionMs: 380, sight: 6, scatterMs: 55 },
  practised: { reactionMs: 230, sight: 40, scatterMs: 35 },
};

/**
 * A person in a match. They know their own snake, but see the others and the food as they were a
 * reaction time ago. For each move it gives the turn that they want, and how long its key takes.
 */
export function person({ reactionMs, sight, scatterMs }, seat, random) {
  let seen = [];
  return (match, speed) => {
    const { width, height, edges } = match;
    const own = match.snakes[seat];
    const key = ({ x, y }) => y * width + x;
    const others = match.snakes.filter((snake) => snake !== own && !snake.loss);
    if (match.turn === 0) seen = [];
    seen.push({
      foods: match.foods,
      others: others.map((s) => ({ ...pick(s), cells: s.cells() })),
    });
    const past = seen.at(-1 - Math.round((reactionMs * speed) / 1000)) ?? seen[0];
    const next = (cell, way) => {
      const [dx, dy] = offsetOf(way);
      const [x, y] = [cell.x + dx, cell.y + dy];
      if (edges === "wrap") return { x: (x + width) % width, y: (y + height) % height };
      return x >= 0 && y >= 0 && x < width && y < height ? { x, y } : undefined;
    };
    // They expect the others to have gone straight on.
    const taken = new Set([...match.walls, ...own.cells()].map(key));
    const threats = [];
    for (const { cells, head, direction, length } of past.others) {
      let ahead = head;
      for (let moves = seen.length - 1 - seen.indexOf(past); moves > 0; moves--) {
        ahead = next(ahead, direction) ?? ahead;
        taken.add(key(ahead));
      }
      for (const cell of cells) taken.add(key(cell));
      if (length >= own.length) threats.push(ahead);
    }
    const ring = match.nextRing;
    const storm = new Set(
      [...match.hazards, ...(ring?.turn - match.turn < 12 ? ring.cells : [])].map(key),
    );
    const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    const goals = past.foods.filter((food) => !storm.has(key(food)) && !taken.has(key(food)));
    if (goals.length === 0 && storm.size > 0) goals.push({ x: width >> 1, y: height >> 1 });
    const roomFrom = (start) => {
      const reached = new Map([[key(start), start]]);
      for (const cell of reached.values()) {
        if (reached.size >= sight) break;
        for (const to of DIRECTIONS.map((way) => next(cell, way)))
          if (to && !taken.has(key(to))) reached.set(key(to), to);
      }
      return Math.min(reached.size, sight);
    };
    const worth = (way) => {
      const to = next(own.head, way);
      if (!to || taken.has(key(to))) return -1e6;
      const danger = 2 * Math.max(0, ...threats.map((head) => 5 - gap(head, to)));
      const far = goals.length > 0 ? Math.min(...goals.map((goal) => gap(goal, to))) : 0;
      // They turn before a wall, and otherwise seldom.
      const beyond = next(to, way);
      const ease =
        (way === own.direction ? 0.5 : 0) - (!beyond || taken.has(key(beyond)) ? 0.8 : 0);
      return (
        (40 * roomFrom(to)) / sight - far - danger - 4 * storm.has(key(to)) + ease + 0.4 * random()
      );
    };
    const [[turn]] = DIRECTIONS.filter((way) => match.turn === 0 || way !== OPPOSITE[own.direction])
      .map((way) => [way, worth(way)])
      .sort((a, b) => b[1] - a[1]);
    const scatter =
      scatterMs * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return { turn, delayMs: Math.max(0, 450 / speed + scatter) };
  };
}

const pick = ({ head, direction, length }) => ({ head, direction, length });

/** Plays the match on a controller until `isDone`, with time passing on `clock.time`. */
export function playAsPeople(controller, clock, skill, random, isDone = () => false) {
  const DEVICES = ["arrows", "wasd", "ijkl", "numpad"];
  const { players } = controller.state.versus;
  const minds = players.map(
    (player, seat) => player.person !== undefined && person(skill, seat, random),
  );
  let [keys, position] = [[], -1];
  controller.play();
  for (
    let state = controller.state;
    state.phase === "playing" && !isDone(state);
    state = controller.state
  ) {
    const { match, position: now } = state.versus;
    for (const [seat, mind] of now === position ? [] : minds.entries()) {
      if (!mind || match.snakes[seat].status !== "playing") continue;
      const { turn, delayMs } = mind(match, state.setup.speed);
      keys.push({ turn, at: clock.time + delayMs, device: DEVICES[players[seat].person] });
    }
    position = now;
    clock.time += 16;
    for (const { turn, device } of keys.filter(({ at }) => at <= clock.time))
      controller.steer(turn, device);
    keys = keys.filter(({ at }) => at > clock.time);
    controller.tick(clock.time);
  }
}
