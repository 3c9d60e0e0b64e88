import { go, lab } from "./router.js";
import { controller, element, isFrom, TEXT_FIELDS, UPRIGHT_QUERY } from "./site.js";

/** Keeps the keys with the board and the eye on it, and pauses when the screen turns. */
export function keepAttention(): void {
  matchMedia(UPRIGHT_QUERY).addEventListener("change", () => {
    if (controller.state.player === "person") controller.pause();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || isFrom(event, `dialog, ${TEXT_FIELDS}`))
      return;
    if (lab) go(controller.home);
    else element.takeFocus();
  });
  // A mouse brings the tiles back during play, unless it has only stayed where it clicked one.
  addEventListener("mousemove", ({ movementX, movementY }) => {
    if (movementX || movementY) document.body.classList.add("pointing");
  });
  controller.listen((event) => {
    if (event === "start" || event === "resume") document.body.classList.remove("pointing");
  });
  // A press beside the board must not take the focus, which would pause the game.
  addEventListener("mousedown", (event) => {
    if (!isFrom(event, "button, input, dialog, snake-game, .in-lab, .notice"))
      event.preventDefault();
  });
}
