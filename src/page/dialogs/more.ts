import { html, type TemplateResult } from "lit-html";
import { MAZES } from "../../play/mazes.js";
import { enter, go } from "../router.js";
import { attempt, controller, loaded } from "../site.js";
import { explained } from "../views/controls.js";
import { type IconName, icon } from "../views/icons.js";
import { showDialog } from "./dialog.js";
import { showOpenDialog } from "./open.js";

const showScores = async (): Promise<void> => (await loaded(import("./scores.js"))).showScores();

async function watchAutopilot(): Promise<void> {
  const { autopilot: bot } = await loaded(import("../../bots/autopilot/index.js"));
  // Neither a replay nor a match has a snake to hand over.
  if (controller.state.player === "replay" || controller.state.versus)
    await enter(controller.open(controller.home, { bot }));
  else if (controller.state.bot && controller.state.phase === "over") controller.restart();
  else if (controller.state.bot) controller.play();
  else controller.setBot(bot);
}

/** Scores, making and learning, one step from the board. */
export function showMore(): void {
  showDialog("More", (dialog) => {
    const { xray } = controller.state.settings;
    const entry = (
      picture: IconName,
      label: string,
      hint: string,
      run: () => unknown,
    ): TemplateResult => {
      const pick = (): Promise<void> => {
        dialog.close();
        return attempt(run);
      };
      return html`<button type="button" class="entry" @click=${pick}>${explained(icon(picture), label, hint)}</button>`;
    };
    return {
      body: [
        entry("scores", "Scores", "Race or watch your best games, and back them up", showScores),
        entry("paste", "Open a game or a maze", "From a friend's code, or a file", () =>
          showOpenDialog(),
        ),
        entry("pencil", "Draw a maze", "Play it, and send it to a friend", () =>
          showOpenDialog(MAZES.corners),
        ),
        entry("bot", "Watch the autopilot", "See it plan its way to a full board", watchAutopilot),
        entry(
          "lines",
          xray ? "Hide the X-ray" : "X-ray the snake",
          "How the game stores it: a queue of lines",
          () => controller.prefer({ xray: !xray }),
        ),
        entry("code", "Code your own Snake", "The lab: practise LeetCode 353", () => go("lab")),
      ],
    };
  });
}
