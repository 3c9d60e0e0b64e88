import type { Step } from "../engine/simulation.js";
import type { FoodKind } from "../engine/vocabulary.js";
import type { Controller } from "../play/controller.js";
import { listen } from "./browser.js";

/** Where embeds, which store no settings, remember the switch. */
const MUTE_KEY = "snakeline-muted";
const NOTE_SECONDS = 0.07;
/** Meals climb this scale, so that a run of them makes a tune. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];
const FANFARE = [10, 15, 19, 22, 19, 27];

/** Semitones from the A above middle C. */
function tuneOf({ result, eaten }: Step, score: number): number[] {
  if (result === "lost") return [-12, -17, -24];
  if (result === "won") return [3, 7, 10, 15, 10, 15, 19, 22, 27];
  if (eaten === undefined) return [];
  const note = 3 + (PENTATONIC[score % PENTATONIC.length] as number);
  const tunes: Record<FoodKind, number[]> = {
    plain: [note, note + 7],
    portal: [note + 12, note, note + 12],
    poison: [-8, -9],
    bonus: [15, 19, 22, 27],
  };
  return tunes[eaten.kind];
}

function unlessBlocked<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

/** Synthesised sounds. */
export class Sound {
  private audio: AudioContext | undefined;
  private quietUntil = 0;

  constructor(private readonly controller: Controller) {
    let remembered = unlessBlocked(() => localStorage.getItem(MUTE_KEY)) === "true";
    if (remembered && controller.state.settings.muted === undefined)
      controller.prefer({ muted: true });
    controller.listen((event) => {
      if (event === "move" || this.isMuted === remembered) return;
      remembered = this.isMuted;
      unlessBlocked(() => localStorage.setItem(MUTE_KEY, String(remembered)));
    });
  }

  get isMuted(): boolean {
    return this.controller.state.settings.muted ?? false;
  }

  /**
   * Browsers let audio begin only in answer to a key, a click or a finger that lifts. A call or a
   * locked screen can stop it at any time, so this never stops listening.
   */
  bind(area: EventTarget, signal: AbortSignal, isWanted: () => boolean): void {
    for (const type of ["keydown", "pointerup", "touchend", "click"])
      listen(area, type, signal, () => isWanted() && this.unlock());
  }

  unlock(): void {
    if (this.isMuted || navigator.userActivation?.hasBeenActive === false) return;
    this.audio ??= new AudioContext();
    // It is refused for as long as an interruption lasts.
    if (this.audio.state !== "running") this.audio.resume().catch(() => {});
  }

  play(step: Step): void {
    if (step.result === "moved") return;
    if (step.result === "ate" && (this.audio?.currentTime ?? 0) < this.quietUntil) return;
    this.playTune(tuneOf(step, this.controller.state.game.score));
  }

  celebrate(): void {
    this.playTune(FANFARE);
  }

  private playTune(notes: readonly number[]): void {
    const { audio } = this;
    if (audio?.state !== "running" || this.isMuted) return;
    for (const [index, note] of notes.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const type = note < 0 ? "sawtooth" : "triangle";
      const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(note < 0 ? 0.07 : 0.14, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 3 * NOTE_SECONDS);
      this.quietUntil = start;
    }
  }

  close(): void {
    void this.audio?.close();
    this.audio = undefined;
  }
}
