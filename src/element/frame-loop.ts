import type { Controller } from "../play/controller.js";
import { listen } from "./browser.js";
import type { Scene } from "./draw/scene.js";
import { type Appearance, Screen } from "./draw/screen.js";
import type { Page } from "./page.js";
import { applyPalette } from "./palette.js";
import type { Panel } from "./panel.js";
import { CALM_QUERY, CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "./themes.js";

/** A fast bot or replay makes moves for this long in a frame, and then lets the frame be drawn. */
const MOVE_BUDGET_MS = 8;

/** Keeps a game on screen until `signal` aborts. It asks for frames only while something moves. */
export class FrameLoop {
  private readonly screen: Screen;
  private appearance: Appearance | undefined;
  private frame = 0;

  constructor(
    private readonly element: Element,
    private readonly page: Page | undefined,
    private readonly panel: Panel,
    private readonly controller: Controller,
    private readonly scene: Scene,
    private readonly signal: AbortSignal,
    private readonly afterPaint: (countIn: number) => void,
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

  get isTurned(): boolean {
    return this.screen.isTurned;
  }

  /** Takes in a new game, theme or size, and draws at once. */
  refresh(): void {
    const { game, player } = this.controller.state;
    const { frame, stage } = this.panel;
    const { page, isTurned: wasTurned } = this;
    const theme = resolveTheme(this.element.getAttribute("theme"));
    const { skin, fruit } = page?.looks(theme) ?? {};
    this.appearance = {
      theme,
      palette: applyPalette(theme, frame, skin),
      isCalm: matchMedia(CALM_QUERY).matches,
      fruit,
    };
    if (!page) stage.style.aspectRatio = `${game.width} / ${game.height}`;
    const space = { width: stage.clientWidth, height: stage.clientHeight };
    const { width, height } = this.screen.fit(game, space, page?.mayTurn(game) ?? false);
    frame.style.setProperty("--width", `${width}px`);
    frame.style.setProperty("--room", `${space.width}px`);
    frame.style.setProperty("--slack", `${Math.floor((space.height - height) / 2)}px`);
    // Every key has just changed its meaning.
    if (this.isTurned !== wasTurned && player === "person") this.controller.pause();
    this.paint(performance.now());
  }

  /** Draws on the next frame, and goes on for as long as anything moves. */
  wake(): void {
    if (this.frame !== 0 || this.signal.aborted) return;
    this.frame = requestAnimationFrame((now) => {
      const deadline = performance.now() + MOVE_BUDGET_MS;
      this.frame = 0;
      this.controller.tick(now, () => performance.now() < deadline);
      this.paint(now);
    });
  }

  private paint(now: number): void {
    const picture = this.controller.picture(now);
    const brush = this.screen.prepare(picture.board, this.appearance as Appearance, now);
    if (brush) this.scene.draw(brush, picture);
    this.afterPaint(picture.countIn);
    if (picture.isMoving || this.scene.isLive) this.wake();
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
