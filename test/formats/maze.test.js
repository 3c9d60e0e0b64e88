import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMaze } from "../../src/formats/maze.ts";
import { Game, parseMaze, SnakelineError } from "../../src/index.ts";
import { MAZES } from "../../src/play/mazes.ts";
import { DIRECTIONS } from "../support/model.js";

const FRAMED = ["name = Box", "######", "# @  #", "#  # #", "######"].join("\n");
const BOX = {
  name: "Box",
  width: 4,
  height: 2,
  edges: "walls",
  start: { x: 1, y: 0 },
  walls: [{ x: 2, y: 1 }],
};

test("a frame is the board's edge, not cells", () => {
  expect(parseMaze(FRAMED)).toEqual(BOX);
});

test("without a whole frame, every mark is a cell", () => {
  const walls = [
    { x: 0, y: 0 },
    { x: 2, y: 2 },
  ];
  expect(parseMaze("#..\n\n.@#")).toEqual({ width: 3, height: 3, start: { x: 1, y: 2 }, walls });
});

test.each([
  ["CRLF", FRAMED.replaceAll("\n", "\r\n")],
  ["doubled carriage returns", FRAMED.replaceAll("\n", "\r\r\n")],
  ["an empty line after each row", FRAMED.replaceAll("\n", "\n\n")],
  ["an indent that its first row has lost", FRAMED.replace(/\n(?=# )|\n(?=#+$)/g, "\n    ")],
  ["a byte-order mark", `\ufeff${FRAMED}`],
  ["empty lines around it", `\n \n${FRAMED.replace("\n", "\n\n")}\n\n  \n`],
  ["trailing blanks", FRAMED.replaceAll("\n", " \t \n")],
  ["an indent", FRAMED.replace(/^/gm, "    ")],
  ["no-break spaces", FRAMED.replaceAll(" ", "\u00a0")],
  ["a code fence and a comment", `\`\`\`\n; by me\n${FRAMED}\n\`\`\``],
  ["other settings", `Author=me\n${FRAMED}\nyear = 2027`],
])("%s changes nothing", (_, text) => {
  expect(parseMaze(text)).toEqual(BOX);
});

test("blanks that an editor would strip change nothing", () => {
  expect(parseMaze("     \n@ #  \n     \n#    \n     ")).toEqual(parseMaze("\n@ #\n\n#\n"));
});

test("reads nSnake's form, where # outside the map is a comment and gaps wrap", () => {
  const text = "# A level\nname=Gap ; short\n\nstart\n## #\n#@  \n####\nend\n; done";
  expect(parseMaze(text)).toMatchObject({
    name: "Gap",
    width: 4,
    height: 3,
    edges: "wrap",
    start: { x: 1, y: 1 },
  });
  expect(parseMaze(text).walls).toHaveLength(8);
});

test.each([
  ["\n...\n...", "line 2, column 1: the map that begins here has no start"],
  ["####\n#@.#\n#.@#\n####", "line 3, column 3: a second start"],
  ["@.\n.x", 'line 2, column 2: "x" is not a wall'],
  ["@\t#", 'line 1, column 2: "\\t" is not a wall'],
  ["edges = round\n@.", "line 1, column 7: edges must be walls or wrap"],
  ["start\n@.", 'line 1, column 1: this "start" has no "end"'],
  ["name = Nothing", "the maze has no map"],
  ["@\0.\0", "not UTF-8"],
  [`@${".".repeat(1000)}`, 'at most 1000 cells each way, not "1001x1"'],
  [".".repeat(2_000_001), "at most 2000000 characters"],
])("a faulty maze gets a message (%#)", (text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});

test("a name cannot act on a terminal", () => {
  expect(parseMaze("name = a\u001b[2J\u009bb\n@.").name).toBe("a\ufffd[2J\ufffdb");
});

test.each(Object.entries(MAZES))(
  "%s has a safe start, and no sealed cell or dead end",
  (_, text) => {
    const maze = parseMaze(text);
    const game = new Game({ ...maze, foodCount: 1000 });
    const exits = (start) =>
      DIRECTIONS.filter((move) => new Game({ ...maze, start, food: [] }).canMove(move));
    expect(game.foods).toHaveLength(maze.width * maze.height - maze.walls.length - 1);
    expect(exits(maze.start)).toHaveLength(4);
    expect(game.foods.filter((cell) => exits(cell).length < 2)).toEqual([]);
  },
);

test("any text is a playable maze that survives being written out, or a clear error", () => {
  const piece = fc.constantFrom(
    ..."####....  \n\n@",
    "\r\n",
    "start\n",
    "end\n",
    "name=x\n",
    "edges=wrap\n",
    ";",
    "\t",
  );
  let opened = 0;
  const property = fc.property(fc.array(piece, { maxLength: 24 }), (pieces) => {
    let maze;
    try {
      maze = parseMaze(pieces.join(""));
    } catch (error) {
      return error instanceof SnakelineError;
    }
    opened++;
    expect(new Game(maze).head).toEqual(maze.start);
    expect(parseMaze(formatMaze(maze))).toEqual(maze);
  });
  fc.assert(property, { seed: 1, numRuns: 8000 });
  expect(opened).toBeGreaterThan(300);
});
