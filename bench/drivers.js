/** Plays each case from construction on, and returns the sum of every result. */
export function playCases(Class, cases, repeats) {
  let total = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const { width, height, food, moves } of cases) {
      const game = new Class(width, height, food);
      for (let index = 0; index < moves.length; index++) total += game.move(moves[index]);
    }
  }
  return total;
}

/** Throws if the snake dies, since a dead snake would be timed doing nothing. */
export function playLaps(game, moves, laps) {
  let result;
  for (let lap = 0; lap < laps; lap++) {
    for (let index = 0; index < moves.length; index++) result = game.move(moves[index]);
  }
  if (result === -1 || result === "lost") throw new Error("The snake died");
  return game;
}

/** Plays each match from construction on. */
export function playMatches(Match, matches) {
  for (const { options, turns } of matches) {
    const match = new Match(options);
    for (let turn = 0; turn < turns.length; turn++) match.step(turns[turn]);
    if (match.turn !== turns.length) throw new Error("A match ended early");
  }
}
