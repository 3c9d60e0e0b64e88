import type { Cabinet } from "./cabinet.js";
import { Screen, type Style } from "./draw/screen.js";
import { listen } from "./input/listen.js";
import type { Panel } from "./panel.js";
import { applyPalette, CALM_QUERY, CONTRAST_QUERY, DARK_QUERY, type Theme } from "./themes.js";

/** A fast bot or replay makes moves for this long in a frame, and then lets the frame be drawn. */
const MOVE_BUDGET_MS = 8;

/** Keeps a cabinet's game on screen until `signal` aborts. It asks for frames only while something moves. */
export class Display {
  private readonly screen: Screen;
  private style: Style | undefined;
  private frame = 0;

  constructor(
    private readonly panel: Panel,
    private readonly cabinet: Cabinet,
    private readonly signal: AbortSignal,
    private readonly theme: () => Theme,
    private readonly afterPaint: () => void,
  ) {
    this.screen = new Screen(panel.board, panel.ground, panel.actors);
    const observer = new ResizeObserver(() => this.refresh());
    observer.observe(panel.stage);
    for (const query of [DARK_QUERY, CONTRAST_QUERY, CALM_QUERY]) {
      listen(matchMedia(query), "change", signal, () => this.refresh());
    }
    this.watchPixelRatio();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.frame);
    });
    this.refresh();
  }

  /** Takes in a new game, theme or size, and draws at once. */
  refresh(): void {
    const { game } = this.cabinet.runner;
    const { frame, stage } = this.panel;
    const theme = this.theme();
    this.style = {
      theme,
      palette: applyPalette(theme, frame),
      isCalm: matchMedia(CALM_QUERY).matches,
    };
    stage.style.aspectRatio = `${game.width} / ${game.height}`;
    const width = this.screen.fit(game, stage.clientWidth, stage.clientHeight);
    frame.style.setProperty("--width", `${width}px`);
    frame.style.setProperty("--room", `${stage.clientWidth}px`);
    this.paint(performance.now());
  }

  /** Draws on the next frame, and goes on for as long as anything moves. */
  wake(): void {
    if (this.frame !== 0 || this.signal.aborted) return;
    this.frame = requestAnimationFrame((now) => {
      const deadline = performance.now() + MOVE_BUDGET_MS;
      this.frame = 0;
      this.cabinet.runner.tick(now, () => performance.now() < deadline);
      this.paint(now);
    });
  }

  private paint(now: number): void {
    const { runner, scene } = this.cabinet;
    this.screen.paint(scene, runner, this.style as Style, now);
    this.afterPaint();
    if (runner.state === "playing" || scene.isLive) this.wake();
  }

  /** Moving a window to another monitor changes the ratio, and no size. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.refresh();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal: this.signal, once: true });
  }
}
