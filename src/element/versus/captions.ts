import { countPeople } from "../../formats/versus.js";
import type { State } from "../../play/controller.js";
import { RULE_SET_LABELS } from "../../play/describe.js";
import type { Standing } from "../../play/versus/standing.js";
import type { Captions, Card, ViewState } from "../captions.js";
import { TOUCH_QUERY } from "../themes.js";
import { halfLabels } from "./input.js";

/** A match's words, given the card that any game would show just now. */
export function captionsOf(state: State, view: ViewState, usual: Card | undefined): Captions {
  const standing = state.versus as Standing;
  const { round, toWin, isSingle, news, match, lastCrash } = standing;
  const card = view.fault || state.progress ? usual : (cardOf(state, view) ?? usual);
  // The card keeps away from the crash that ended the round.
  const { x, y } = lastCrash ?? state.game.head;
  const parts = card
    ? [card.title, card.text, card.standing, card.aim]
    : [news ?? (isSingle ? state.phase : `Round ${round}`)];
  return {
    hud: isSingle
      ? { goal: `Turn ${match.turn}` }
      : { goal: `Round ${round}`, note: `First to ${toWin}` },
    card,
    isCardHigh: view.isTurned ? x < match.width / 2 : y >= match.height / 2,
    spoken: parts.filter(Boolean).join(". ").replaceAll("\n", ". "),
  };
}

function cardOf(state: State, view: ViewState): Card | undefined {
  const { phase, player, outcome } = state;
  const { verdict, deaths, match, tally: text } = state.versus as Standing;
  // A line breaks only between seats.
  const tally = text.replace(/([^,]) /g, "$1\u00a0");
  if (outcome) {
    const { title, figure, ending } = outcome;
    return {
      title,
      figure,
      text: state.versus?.isSingle ? outcome.text : tally,
      standing: ending,
      action: player === "replay" ? "Watch again" : "Rematch",
    };
  }
  if (phase === "ready" && player !== "replay") {
    const isCrowd = countPeople(state.setup.versus?.seats ?? []) > 2;
    const { label, hint } = RULE_SET_LABELS[match.rules];
    return {
      title: label,
      ...invitation(state, view),
      standing: view.warning ?? (isCrowd ? undefined : hint),
    };
  }
  const isShown = phase === "playing" || player === "replay";
  return verdict && isShown
    ? { title: verdict, standing: deaths.join("\n"), aim: tally }
    : undefined;
}

function invitation({ versus, setup }: State, { hasFocus }: ViewState): Card {
  const people = countPeople(setup.versus?.seats ?? []);
  const isTouch = matchMedia(TOUCH_QUERY).matches;
  if (people === 0) return { action: "Start" };
  if (!hasFocus) return { aim: `${isTouch ? "Tap" : "Click"} the board to play` };
  if (people === 1) return { aim: `${isTouch ? "Swipe" : "Press an arrow key"} to start` };
  const halves = halfLabels();
  const lines = (versus as Standing).players.flatMap(
    ({ name, person, device = "", keys, hasJoined }) => {
      if (person === undefined) return [];
      if (hasJoined) return `✓ ${name}: ${halves[device] ?? keys}`;
      return `${name}: ${isTouch ? (Object.values(halves)[person] ?? "A gamepad or keys") : keys}?`;
    },
  );
  const aim = isTouch ? "Swipe in your half to join" : "Press your key, or a gamepad's, to join";
  return { text: lines.join("\n"), aim };
}
