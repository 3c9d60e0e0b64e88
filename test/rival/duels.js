const OPENING_TURNS = 4;

/** Moves that keep clear of walls and bodies where they can, the same for the same seed. */
export function randomMoves(match, seed) {
  let state = seed;
  return () =>
    match.snakes.map((_, seat) => {
      state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1;
      const open = [..."URDL"].filter((direction) => match.canMove(seat, direction));
      return open[(state >>> 8) % open.length] ?? "U";
    });
}

/** Plays a match on, with a bot for each seat, until it ends or reaches a turn. */
export function playOut(match, bots, lastTurn = Infinity) {
  const players = bots.map((bot, seat) => bot(match.view(), seat));
  while (match.status === "playing" && match.turn < lastTurn) {
    match.step(players.map((next) => next()));
  }
  return match;
}

/** How a bot fares on the seeds from 1 up, in each seat by turns. */
export function duels(matchOf, bot, opponent, games) {
  const results = { wins: 0, draws: 0, losses: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const match = matchOf(seed);
    // With no food to vary them, there would be only as many games as starts.
    const opening = randomMoves(match, seed);
    while (match.rules === "constrictor" && match.turn < OPENING_TURNS) {
      if (match.step(opening()) === "over") break;
    }
    const seat = seed % 2;
    const { winner } = playOut(match, seat === 0 ? [bot, opponent] : [opponent, bot]);
    results[winner === undefined ? "draws" : winner === seat ? "wins" : "losses"]++;
  }
  return results;
}
