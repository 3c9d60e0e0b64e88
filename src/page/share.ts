import { versusScreen } from "../element/browser.js";
import { Scene } from "../element/draw/scene.js";
import { Screen } from "../element/draw/screen.js";
import { applyPalette } from "../element/palette.js";
import { resolveTheme } from "../element/themes.js";
import type { Replay } from "../formats/replay.js";
import { describeRules } from "../play/describe.js";
import { andThen, type Job } from "../play/jobs.js";
import { playOutSolo } from "../play/playback.js";
import type { Picture } from "../play/session.js";
import { shareCode, shareLine, shareMatchLine } from "../play/share.js";
import { formatScore } from "../play/sprint.js";
import { showShareDialog } from "./dialogs/share.js";
import { looksOf } from "./looks.js";
import { controller, siteAddress } from "./site.js";

/** In pixels of the picture. */
const BOARD_SIDE = 960;
const MARGIN = 48;
const HEADING = 150;
const LEAST_WIDTH = 640;

/** How a game ended, as its picture and its line tell it. */
interface Ending extends Pick<Picture, "board" | "versus"> {
  readonly figure: string;
  readonly caption: string;
  readonly line: string;
}

function* endingOf(replay: Replay, streak: number): Job<Ending> {
  if (replay.versus && versusScreen) {
    const { series, standing, outcome } = yield* versusScreen.resultOf(replay);
    return {
      board: series.view,
      versus: standing,
      figure: outcome.figure,
      caption: outcome.title,
      line: shareMatchLine(outcome),
    };
  }
  const { view } = yield* playOutSolo(replay);
  return {
    board: view,
    caption: describeRules(replay).slice(0, 2).join(" · "),
    figure: formatScore(replay, view.score),
    line: shareLine(replay, view.score, streak),
  };
}

/** Offers a game as a line, a link and a picture. Only the player's `own` has their streak. */
export async function shareGame(replay: Replay, whose: "own" | "anyone's"): Promise<void> {
  const streak =
    whose === "own" && replay.day === controller.state.today ? controller.records.streak() : 0;
  let ending: Ending | undefined;
  const playing = andThen(endingOf(replay, streak), (result) => {
    ending = result;
  });
  await controller.jobs.run("Drawing", playing);
  if (ending === undefined) return;
  const text = `${ending.line}\n${shareCode(replay, siteAddress())}`;
  const canvas = drawPicture(replay, ending);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const files = blob ? [new File([blob], "snakeline.png", { type: blob.type })] : [];
  try {
    await navigator.share(navigator.canShare({ files }) ? { text, files } : { text });
  } catch (error) {
    // There is no share sheet, or it refused. Closing it is no fault.
    if ((error as Error).name === "AbortError") return;
    showShareDialog("Share this game", { text, fileName: "game.snakeline", picture: files[0] });
  }
}

function drawPicture(
  replay: Replay,
  { board, versus, figure, caption }: Ending,
): HTMLCanvasElement {
  const make = (): HTMLCanvasElement => document.createElement("canvas");
  const [picture, ground, actors] = [make(), make(), make()];
  const { settings } = controller.state;
  const theme = resolveTheme(settings.theme);
  const { skin, fruit } = looksOf(settings, theme);
  const palette = applyPalette(theme, picture, skin);
  const screen = new Screen(document.createElement("div"), ground, actors);
  const side = BOARD_SIDE / devicePixelRatio;
  screen.fit(board, { width: side, height: side }, false);
  const brush = screen.prepare(board, { theme, palette, fruit, isCalm: true }, 0);
  const still = { steps: [], turns: [], route: [], progress: 1, countIn: 0, isMoving: false };
  if (brush)
    new Scene().draw(brush, { ...still, board, versus, phase: "over", speed: replay.speed });

  picture.width = Math.max(ground.width, LEAST_WIDTH) + 2 * MARGIN;
  picture.height = ground.height + HEADING + MARGIN;
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = palette.panel;
  context.fillRect(0, 0, picture.width, picture.height);
  for (const layer of [ground, actors])
    context.drawImage(layer, (picture.width - ground.width) >> 1, HEADING);
  const write = (text: string, font: string, align: "left" | "right", y: number): void => {
    Object.assign(context, { font: `${font} system-ui, sans-serif`, textAlign: align });
    const x = align === "left" ? MARGIN : picture.width - MARGIN;
    context.fillText(text, x, y, (picture.width - 2 * MARGIN) * (align === "left" ? 0.58 : 0.4));
  };
  context.fillStyle = palette.text;
  write("Snakeline", "800 52px", "left", 78);
  write(caption, "500 26px", "left", 118);
  write(figure, `800 ${replay.sprint ? 60 : 96}px`, "right", 116);
  return picture;
}
