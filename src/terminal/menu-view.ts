import { SnakelineError } from "../engine/error.js";
import { dailySetup } from "../play/daily.js";
import { describeRules } from "../play/describe.js";
import { withMazeInPlay } from "../play/mazes.js";
import { type Choice, changeOptions, OPTION_NAMES, OPTIONS } from "../play/options.js";
import { firstPosition, mazeOf, type Options, setupOf } from "../play/setup.js";
import type { StoringController } from "../play/storing-controller.js";
import { drawBox } from "./draw/box.js";
import { sizeWithin } from "./draw/layout.js";
import { BAD, GOOD, hintLine, QUIT } from "./draw/text.js";
import { type View, windowSize } from "./loop.js";
import type { Canvas, Span } from "./screen/canvas.js";
import { directionOfKey } from "./screen/keyboard.js";
import { BOLD, DIM, INVERSE, PLAIN } from "./screen/style.js";

const LABEL_COLUMNS = 10;
const VALUE_COLUMNS = 12;
const COLUMNS = LABEL_COLUMNS + VALUE_COLUMNS + 8;
const MOST_ROWS = 12;
/** The title, the box, the help, the best score and the hint. */
const OTHER_ROWS = 6;
const DAILY = { label: "Daily", hint: "Today's challenge, the same for everyone", changes: {} };

/** One line of the menu: something about a game that can be stepped through its choices. */
interface Row {
  readonly label: string;
  readonly value: string;
  readonly hint: string;
  readonly choices: readonly Choice[];
}

/** Chooses the next game. Nothing changes until Enter. */
export class MenuView implements View {
  private options: Options;
  /** The daily challenge is offered as a mode, which has nothing else to choose. */
  private isDaily: boolean;
  /** A maze from a file stays on offer while others are tried. */
  private readonly ownMazes: readonly string[];
  private selected = 0;

  constructor(
    private readonly controller: StoringController,
    private readonly close: () => void,
  ) {
    const { options, activity, settings } = controller.state;
    this.options = options;
    this.isDaily = activity.kind === "daily";
    this.ownMazes = withMazeInPlay(settings.ownMazes ?? [], mazeOf(options));
  }

  async press(key: string): Promise<void> {
    const rows = this.rows();
    const direction = key === "space" ? "R" : directionOfKey(key);
    const by = direction === "U" || direction === "L" ? -1 : 1;
    if (key === "escape" || key === "m") this.close();
    else if (key === "enter") await this.play();
    else if (direction === "U" || direction === "D") {
      this.selected = (this.selected + by + rows.length) % rows.length;
    } else if (direction) {
      const { choices } = rows[this.selected] as Row;
      const index = choices.findIndex(({ isChosen }) => isChosen);
      const { label, changes } = choices.at((index + by) % choices.length) as Choice;
      this.isDaily = this.selected === 0 && label === DAILY.label;
      this.options = changeOptions(this.options, changes);
    }
  }

  draw(canvas: Canvas): void {
    const all = this.rows();
    const room = Math.max(1, Math.min(MOST_ROWS, canvas.rows - OTHER_ROWS));
    const first = Math.max(0, this.selected - room + 1);
    const shown = all.slice(first, first + room);
    const left = Math.max(1, (canvas.columns - COLUMNS) >> 1);
    const top = Math.max(0, (canvas.rows - room - OTHER_ROWS) >> 1) + 2;
    const below = top + shown.length + 1;

    canvas.centre(top - 2, [["S N A K E L I N E", GOOD]]);
    drawBox(canvas, { left, top, columns: COLUMNS, rows: shown.length }, "thin", DIM);
    for (const [index, row] of shown.entries()) {
      canvas.write(left + 1, top + index, [rowSpan(row, first + index === this.selected)]);
    }
    canvas.centre(below, [[(all[this.selected] as Row).hint]]);
    canvas.centre(below + 1, [this.verdict()]);
    const hints = [["Enter", "play"], ["Arrows", "choose"], ["M", "back"], QUIT] as const;
    canvas.centre(below + 2, hintLine(hints, canvas.columns));
  }

  private rows(): Row[] {
    const { options, isDaily } = this;
    return (isDaily ? (["mode"] as const) : OPTION_NAMES).flatMap((name): Row[] => {
      const { label, hint, isSwitches } = OPTIONS[name];
      let choices = OPTIONS[name].choices?.(options, this.ownMazes) ?? [];
      if (isSwitches || choices.length === 0) {
        return choices.map((each) => ({
          hint,
          ...each,
          value: each.isChosen ? "On" : "Off",
          choices: [each],
        }));
      }
      if (name === "mode") {
        choices = choices.map((each) => ({ ...each, isChosen: each.isChosen && !isDaily }));
        choices.push({ ...DAILY, isChosen: isDaily });
      }
      const chosen = choices.find(({ isChosen }) => isChosen);
      // The mode's own size is cut down to a small window.
      const value = name === "size" && !options.board ? "Auto" : (chosen?.label ?? "The maze's");
      return [{ label, value, hint: chosen?.hint ?? hint, choices }];
    });
  }

  /** What the options come to and its best score, or why there can be no such game. */
  private verdict(): Span {
    const { records, state } = this.controller;
    try {
      const setup = this.isDaily
        ? dailySetup(state.today)
        : setupOf(this.options, 0, (usual) => sizeWithin(windowSize(), usual));
      firstPosition(setup);
      return [`${describeRules(setup)[0]}. Best ${records.bestScore(setup)}`, DIM];
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      return [error.message, BAD];
    }
  }

  private async play(): Promise<void> {
    const { controller } = this;
    if (this.verdict()[1] === BAD) return;
    this.close();
    if (this.isDaily) await controller.open({ kind: "daily" }, { bot: controller.state.bot });
    else controller.setUp(this.options);
  }
}

function rowSpan({ label, value }: Row, isSelected: boolean): Span {
  const [before, after] = isSelected ? "<>" : "  ";
  const shown = value.slice(0, VALUE_COLUMNS).padEnd(VALUE_COLUMNS);
  const text = ` ${label.padEnd(LABEL_COLUMNS)}${before} ${shown} ${after} `;
  return [text, isSelected ? INVERSE | BOLD : value === "On" ? GOOD : PLAIN];
}
