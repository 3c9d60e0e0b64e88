import { SnakelineError } from "../../engine/error.js";
import { describeRules } from "../../play/describe.js";
import { withMazeInPlay } from "../../play/mazes.js";
import { type Choice, MENU, MENU_NAMES, surprise } from "../../play/menu.js";
import { changeOptions } from "../../play/options.js";
import { changeOwnOptions } from "../../play/own-options.js";
import { firstPosition, mazeOf, type Options, setupOf } from "../../play/setup.js";
import { formatScore } from "../../play/sprint.js";
import { sizeWithin } from "../draw/layout.js";
import { BAD } from "../draw/text.js";
import { windowSize } from "../loop.js";
import type { Span } from "../screen/canvas.js";
import { DIM } from "../screen/style.js";
import { Menu, type MenuContext, type Row } from "./menu.js";

/** Chooses the next game. Nothing changes until Enter. */
export class OptionsMenu extends Menu {
  protected readonly title: string;
  /** A maze from a file stays on offer while others are tried. */
  private readonly ownMazes: readonly string[];
  private isSurprised = false;

  constructor(
    context: MenuContext,
    parent?: Menu,
    private options = context.controller.state.options,
  ) {
    super(context, parent);
    this.title = options.versus ? "Versus" : "Options";
    this.ownMazes = withMazeInPlay(
      context.controller.state.settings.ownMazes ?? [],
      mazeOf(options),
    );
  }

  protected rows(): Row[] {
    const { options } = this;
    const row = (label: string, value: string, hint: string, choices: Choice[]): Row => ({
      label,
      value,
      hint,
      enter: () => this.play(),
      step: (by) => {
        const index = choices.findIndex(({ isChosen }) => isChosen);
        const { changes } = choices.at((index + by) % choices.length) as Choice;
        this.options = changeOwnOptions(options, changes, this.context.controller.state.settings);
      },
    });
    const rows = MENU_NAMES.flatMap((name): Row[] => {
      const { label, hint, isSwitches } = MENU[name];
      const choices = MENU[name].choices(options, this.ownMazes);
      if (isSwitches || choices.length === 0)
        return choices.map((each) =>
          row(each.label, each.isChosen ? "On" : "Off", each.hint ?? hint, [each]),
        );
      const chosen = choices.find(({ isChosen }) => isChosen);
      // The mode's own size is cut down to a small window.
      const value = name === "size" && !options.board ? "Auto" : (chosen?.label ?? "The maze's");
      return [row(label, value, chosen?.hint ?? hint, choices)];
    });
    const step = (): void => {
      this.options = changeOptions(this.options, surprise(this.options, Math.random));
      this.isSurprised = true;
    };
    const enter = (): unknown => {
      if (!this.isSurprised) step();
      return this.play();
    };
    return [...rows, { label: "Surprise me", hint: "Other edges, twists and foods", step, enter }];
  }

  /** What the options come to and its best, or why there can be no such game. */
  protected override note(): Span {
    try {
      const setup = setupOf(this.options, 0, (usual) => sizeWithin(windowSize(), usual));
      firstPosition(setup);
      const best = this.context.controller.records.best(setup);
      const text = describeRules(setup)
        .slice(0, setup.sprint || setup.versus ? 2 : 1)
        .join(", ");
      return [best ? `${text}. Best ${formatScore(best.replay, best.score)}` : text, DIM];
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      return [error.message, BAD];
    }
  }

  protected start(options: Options): unknown {
    return this.context.controller.setUp(options);
  }

  private play(): unknown {
    if (this.note()[1] === BAD) return undefined;
    this.context.show();
    return this.start(this.options);
  }
}
