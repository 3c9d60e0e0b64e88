import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./languages.js";

const MODES: Record<Language, () => Extension> = {
  py: () => [python(), indentUnit.of("    ")],
  js: () => javascript(),
  ts: () => javascript({ typescript: true }),
};

/** A code editor, with a text and a history of edits for each language. */
export class Editor {
  private readonly view = new EditorView();
  private readonly states = new Map<Language, EditorState>();
  private language: Language | undefined;

  constructor(private readonly events: { edit(code: string): void; run(): void }) {}

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** A text that differs from the editor's own replaces it, in a step that can be undone. */
  show(language: Language, code: string): void {
    const { view } = this;
    if (language !== this.language) {
      if (this.language) this.states.set(this.language, view.state);
      view.setState(this.states.get(language) ?? this.newState(language, code));
      this.language = language;
    }
    if (view.state.doc.toString() === code) return;
    const changes = { from: 0, to: view.state.doc.length, insert: code };
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  private newState(language: Language, doc: string): EditorState {
    const run = (): boolean => {
      this.events.run();
      return true;
    };
    const keys = [...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab];
    const extensions = [
      MODES[language](),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...keys]),
      EditorView.contentAttributes.of({ "aria-label": "Your solution", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.events.edit(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
