import { OPPOSITE } from "../../engine/directions.js";
import { SnakelineError } from "../../engine/error.js";
import { SeatView } from "../../engine/match/seat-view.js";
import type { Series } from "../../engine/match/series.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { MatchSetup } from "../../formats/match-setup.js";
import { MAX_REPLAY_MOVES, type Replay } from "../../formats/replay.js";
import type { Guest } from "../host.js";
import type { LiveBot } from "../live-clock.js";
import { type Device, LiveClock, type LivePilot, queueTurn } from "../live-clock.js";
import { roomAhead, roomiestWay } from "../surroundings.js";
import type { Claims } from "./devices.js";
import { Rivals } from "./rivals.js";

/** Time to read who won the round, and why. */
export const TALLY_MS = 2600;
/** Once the last person is out, the pace rises from the move after these, up to a limit. */
const HURRY = { afterMoves: 4, perMove: 0.5, mostRate: 32, effort: 1 / 8 };
const LEAST_OPENING_ROOM = 5;

interface Person {
  readonly view: SeatView;
  turns: Direction[];
  /** The way that the snake sets off. */
  opening: Direction;
}

/** A match as people and rivals play it: joining, a queue of turns each, and the pace of a round. */
export class VersusClock extends LiveClock<Series> {
  protected override beatMs = 600;
  private people: Person[] = [];
  private rivals: Rivals | undefined;
  /** By seat. */
  readonly guests: readonly (LivePilot | undefined)[];
  /** By seat. A snake that is out repeats its last move, which a code holds at no cost. */
  private readonly recorded: string[];

  /** A match that has moves already is at the end of them, and opens paused. */
  constructor(
    override readonly setup: MatchSetup & Partial<Replay>,
    series: Series,
    readonly claims: Claims,
    guests: readonly (Guest | undefined)[],
  ) {
    super(setup, series);
    this.guests = guests.map((guest, seat) => guest?.sit(this, seat));
    const { moves = "", versus } = setup;
    this.recorded = versus.seats.map((_, seat, { length }) =>
      moves.slice((seat * moves.length) / length).slice(0, series.position),
    );
    this.seatPeople();
    this.setPace();
    if (this.isFinished()) this.phase = "over";
    else if (moves !== "") this.phase = "paused";
  }

  /** People are playing, and all of them are out of this round. */
  get isHurrying(): boolean {
    const { people, game } = this;
    return !game.isRoundOver && people.length > 0 && people.every(({ view }) => view.loss);
  }

  override get devices(): string[] {
    return this.claims.toSave;
  }

  get nextTurns(): (Direction | undefined)[] {
    return this.view.snakes.map((_, seat) => {
      const person = this.personIn(seat);
      if (this.view.moves > 0) return person?.turns[0];
      return person?.opening ?? openingWay(new SeatView(this.view.match, seat));
    });
  }

  steer(turn: Direction, device: Device = "buttons"): boolean {
    const person = this.people[this.claims.personWith(device) ?? -1];
    if (person === undefined) return false;
    const { view, turns } = person;
    // A key that is pressed only to join must not send a snake at a friend.
    const isJoining = this.phase === "ready" && this.people.length > 1;
    if (view.moves === 0) person.opening = !isJoining && view.canMove(turn) ? turn : person.opening;
    else if (!this.isInGrace || !isDoomed(person)) queueTurn(turns, turn, view.direction);
    else if (OPPOSITE[turn] !== view.direction && view.canMove(turn)) person.turns = [turn];
    return this.claims.isComplete;
  }

  override join(device: Device): boolean {
    this.claims.personWith(device);
    return this.claims.isComplete;
  }

  setBot(bot: LiveBot | undefined): void {
    if (bot) throw new SnakelineError("a match takes no autopilot; seat a hard rival instead");
  }

  replay(): Replay {
    return { ...this.setup, moves: this.recorded.join(""), assisted: false };
  }

  override play(now: number): void {
    super.play(now, this.phase !== "playing" && !this.game.isRoundOver && !this.isHurrying);
  }

  override pause(now: number): void {
    if (this.phase === "playing") this.claims.release();
    super.pause(now);
  }

  override tick(now: number, hasTime?: () => boolean): void {
    if (this.phase === "playing" && now < this.dueAt) this.presentRivals().thinkAhead();
    else super.tick(now, hasTime);
  }

  protected override mayMove(): boolean {
    if (!this.areGuestsReady()) return false;
    return this.isInGrace || !this.people.some(isDoomed) || this.grantGrace();
  }

  protected choose(): Direction[] {
    return this.view.snakes.map(({ status }, seat) => {
      if (status !== "playing") return this.recorded[seat]?.at(-1) as Direction;
      const person = this.personIn(seat);
      if (person) return person.turns.shift() ?? courseOf(person);
      return this.guests[seat]?.() ?? (this.presentRivals().moveOf(seat) as Direction);
    });
  }

  protected override afterSteps(moves: readonly Direction[]): void {
    for (const [seat, move] of moves.entries()) this.recorded[seat] += move;
    this.isInGrace = false;
    this.areGuestsReady();
    // A rival's win gets no fanfare from those whom it has beaten.
    if (this.people.length > 0 && !this.personIn(this.game.winner ?? -1))
      this.steps = this.steps.map((step) =>
        step.result === "won" ? { ...step, result: "moved" } : step,
      );
    this.setPace();
    if (this.game.isRoundOver) this.dueAt += TALLY_MS;
    if (this.view.moves > 0) return;
    this.seatPeople();
    this.countInFrom(this.movedAt);
    this.dueAt = this.countInEndsAt;
  }

  protected isFinished(): boolean {
    return this.game.isOver || (this.position + 1) * this.recorded.length > MAX_REPLAY_MOVES;
  }

  /** All are asked, so that they think at once. */
  private areGuestsReady(): boolean {
    return !this.guests.map((guest) => guest?.isReady?.()).includes(false);
  }

  private personIn(seat: number): Person | undefined {
    return this.people.find(({ view }) => view.seat === seat);
  }

  private seatPeople(): void {
    this.people = this.setup.versus.seats.flatMap((kind, seat) => {
      const view = new SeatView(this.view.match, seat);
      return kind === "you" ? { view, turns: [], opening: openingWay(view) } : [];
    });
  }

  private setPace(): void {
    const lastOut = Math.max(...this.people.map(({ view }) => view.loss?.turn ?? 0));
    const moves = this.isHurrying ? this.view.moves - lastOut - HURRY.afterMoves : 0;
    this.rate = Math.max(1, Math.min(1 + moves * HURRY.perMove, HURRY.mostRate));
  }

  /** In a hurry they think less, by the position and not by the clock, so that a match repeats. */
  private presentRivals(): Rivals {
    const { match } = this.view;
    const effort = this.isHurrying ? HURRY.effort : 1;
    if (this.rivals?.match !== match || this.rivals.effort !== effort)
      this.rivals = new Rivals(match, this.setup.versus.seats, effort);
    return this.rivals;
  }
}

const courseOf = ({ view, opening }: Person): Direction =>
  view.moves === 0 ? opening : view.direction;

const isDoomed = (person: Person): boolean =>
  person.view.status === "playing" && !person.view.canMove(person.turns[0] ?? courseOf(person));

/** Clockwise round the centre, so that no two snakes set off at each other. */
function openingWay(view: SeatView): Direction {
  const { head, width, height } = view;
  const [across, down] = [head.x - ((width - 1) >> 1), head.y - ((height - 1) >> 1)];
  let way: Direction = across < 0 && down >= 0 ? "U" : "R";
  if (across > 0 && down <= 0) way = "D";
  else if (across >= 0 && down > 0) way = "L";
  return roomAhead(view, way) >= LEAST_OPENING_ROOM ? way : roomiestWay(view);
}
