// All that a browser needs for matches. It is fetched when one is first opened.

export { resultOf, VersusSession } from "../../play/versus/versus-session.js";
export { captionsOf } from "./captions.js";
export { drawOver, drawUnder } from "./draw.js";
export { fireMatchEvents } from "./events.js";
export { halfOf, keyOf } from "./input.js";
export { brushFor } from "./looks.js";
export { showScoreboard } from "./scoreboard.js";
