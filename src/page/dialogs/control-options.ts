import { html, type TemplateResult } from "lit-html";
import { isChord, keyName } from "../../element/input/keyboard.js";
import { KEY_COMMANDS, KEY_LABELS, type KeyCommand, keyFor, withKey } from "../../play/keys.js";
import type { StoringState } from "../../play/storing-controller.js";
import { canBuzz } from "../phone.js";
import { attempt, controller } from "../site.js";
import { button, card, group } from "../views/controls.js";
import { icon } from "../views/icons.js";
import type { Dialog } from "./dialog.js";

/** The command whose button waits for a key. */
let listening: KeyCommand | undefined;

function keyButton(command: KeyCommand, key: string | undefined, dialog: Dialog): TemplateResult {
  const listen = (to: KeyCommand | undefined): void => {
    listening = to;
    dialog.redraw();
  };
  const take = (event: KeyboardEvent): void => {
    if (listening !== command || isChord(event) || event.key === "Tab") return;
    event.preventDefault();
    if (event.key !== "Escape") {
      const { keys } = controller.state.settings;
      void attempt(() => controller.prefer({ keys: withKey(keys, command, keyName(event)) }));
    }
    listen(undefined);
  };
  const start = ({ currentTarget }: Event): void => {
    // Safari does not focus a button that is clicked.
    (currentTarget as HTMLElement).focus();
    listen(command);
  };
  const shown = listening === command ? "Press a key" : (key ?? "None");
  const stop = (): unknown =>
    listening === command && queueMicrotask(() => listening === command && listen(undefined));
  return html`<button type="button" class="key" @click=${start} @keydown=${take} @blur=${stop}>${KEY_LABELS[command]} <kbd>${shown}</kbd></button>`;
}

export function controlOptions({ settings }: StoringState, dialog: Dialog): unknown[] {
  const { pad, haptics = true, keys } = settings;
  const padChoice = {
    label: "On-screen pad",
    hint: "Arrow buttons under the board",
    isChosen: pad,
  };
  const buzzChoice = { label: "Vibration", hint: "Feel meals and crashes", isChosen: haptics };
  return [
    group("Touch", [
      card(icon("pad"), padChoice, () => controller.prefer({ pad: !pad })),
      canBuzz()
        ? card(icon("buzz"), buzzChoice, () => controller.prefer({ haptics: !haptics }))
        : "",
    ]),
    group("Keys", [
      html`<p class="hint">Choose a command, and press the key that you want for it.</p>`,
      KEY_COMMANDS.map((command) => keyButton(command, keyFor(keys, command), dialog)),
      keys ? button("Back to the usual keys", () => controller.prefer({ keys: undefined })) : "",
    ]),
    html`<p class="hint">The arrows, WASD, hjkl, the numeric pad and a gamepad steer too, and so does a swipe anywhere. M mutes.</p>`,
  ];
}
