// A CodeMirror editor that shows what a screen's state says.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  type ChangeDesc,
  Compartment,
  countColumn,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";

import { grammarOf } from "./grammars.ts";

export interface Mark {
  line: number;
  /** Classes of editor.css. */
  style: string;
  /** Shown under the line. */
  label?: string;
}

interface Shown {
  text: string;
  label: string;
  empty: string;
  language?: string;
  /** Marks move with their lines. Without this, the editor keeps those that it has. */
  marks?: Mark[];
  /** The line that a run has come to. */
  step?: Mark;
}

interface Listeners {
  /** Asked before the user replaces all of the text. */
  mayReplace: (text: string) => boolean;
  changed: (text: string, isNewText: boolean) => void;
  submit?: () => void;
}

const lineAt = (doc: Text, line: number) => doc.line(Math.min(Math.max(line, 1), doc.lines));

/** A set of marked lines, and the effect that replaces it. */
function markedLines() {
  const set = StateEffect.define<Mark[]>();
  const decorate = (doc: Text, { line, style, label }: Mark) =>
    Decoration.line({ class: style, attributes: label ? { "data-label": label } : {} }).range(lineAt(doc, line).from);
  const field = StateField.define({
    create: () => Decoration.none,
    update(old, { effects, changes, newDoc }) {
      const marks = effects.find((effect) => effect.is(set))?.value;
      const ranges = marks?.map((mark) => decorate(newDoc, mark));
      if (ranges) return Decoration.set(ranges, true);
      // A line's mark sits at its start, and must follow the line when Enter is pressed there.
      const moved = [];
      for (const at = old.iter(); at.value; at.next()) {
        moved.push(at.value.range(newDoc.lineAt(changes.mapPos(at.from, 1)).from));
      }
      return changes.empty ? old : Decoration.set(moved, true);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

/** The rest of a wrapped line starts just after the line's own indentation. */
const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const ranges = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    // Tab stops count from the wrapped lines' edge, so a line with tabs can have no extra columns.
    const columns = countColumn(text, state.tabSize, Math.max(text.search(/\S/), 0)) + (text.includes("\t") ? 0 : 2);
    ranges.push(Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }).range(from));
  }
  return Decoration.set(ranges);
});

export const FOR_CODE: Extension = [
  [indentUnit.of("    "), indentOnInput(), keymap.of([indentWithTab])],
  [EditorView.lineWrapping, hangingIndent, bracketMatching(), syntaxHighlighting(classHighlighter)],
];

/** Whether the user's change leaves nothing of the old text, as a paste over everything does. */
function replacesAll(change: Transaction): boolean {
  const old = change.startState.doc.toString();
  const covers = ({ from, to }: { from: number; to: number }) => (old.slice(0, from) + old.slice(to)).trim() === "";
  let isCovered = false;
  change.changes.iterChangedRanges((from, to) => (isCovered ||= covers({ from, to })));
  // CodeMirror leaves out of a change whatever the new text shares with the selected text.
  const isTyped = change.isUserEvent("input.type") || change.isUserEvent("input.paste");
  return change.docChanged && ((isTyped && covers(change.startState.selection.main)) || isCovered);
}

export class Editor {
  readonly view: EditorView;
  private readonly words = new Compartment();
  private readonly grammar = new Compartment();
  private readonly lines = { marks: markedLines(), step: markedLines() };
  private readonly bookmarks = new Map<string, { doc: Text; since: ChangeDesc }>();
  /** As JSON, what each part was last given. */
  private readonly given = new Map<string, string>();
  /** Whether the last change was a key's, after which the view must stay at the cursor. */
  private wasTyped = false;
  private isSettingText = false;

  constructor(text: string, { mayReplace, changed, submit }: Listeners, more: Extension = []) {
    const run = () => (submit?.(), submit !== undefined);
    this.view = new EditorView({
      doc: text,
      extensions: [
        [lineNumbers(), history(), highlightSpecialChars(), more],
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        [this.words.of([]), this.grammar.of([]), this.lines.marks.field, this.lines.step.field],
        EditorState.transactionFilter.of((change) =>
          this.isSettingText || !change.docChanged || !replacesAll(change) || mayReplace(change.newDoc.toString())
            ? change
            : [],
        ),
        EditorView.updateListener.of(({ docChanged, changes, startState, state, transactions }) => {
          if (!docChanged) return;
          for (const bookmark of this.bookmarks.values()) bookmark.since = bookmark.since.composeDesc(changes.desc);
          this.wasTyped = !this.isSettingText && Math.abs(state.doc.length - startState.doc.length) < 3;
          if (!this.isSettingText) changed(state.doc.toString(), transactions.some(replacesAll));
        }),
        // The page takes a dropped file, and decodes it as the command would.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      ],
    });
  }

  show({ text, label, empty, language = "", marks, step }: Shown): void {
    const { view } = this;
    this.setText(text);
    if (this.isNew("words", [label, empty])) {
      const words = [placeholder(empty), EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })];
      view.dispatch({ effects: this.words.reconfigure(words) });
    }
    if (this.isNew("language", language)) {
      void grammarOf(language).then((grammar) => {
        const isWanted = this.given.get("language") === JSON.stringify(language);
        if (isWanted) view.dispatch({ effects: this.grammar.reconfigure(grammar ?? []) });
      });
    }
    if (marks && this.isNew("marks", marks)) {
      view.dispatch({ effects: this.lines.marks.set.of(marks) });
      const worst = marks.find(({ style }) => style.includes("wrong"));
      if (worst && !(view.hasFocus && this.wasTyped)) this.reveal(worst.line);
    }
    if (this.isNew("step", step ?? null)) {
      view.dispatch({ effects: this.lines.step.set.of(step ? [step] : []) });
      if (step) this.reveal(step.line);
    }
  }

  private isNew(part: string, value: unknown): boolean {
    const [old, json] = [this.given.get(part), JSON.stringify(value)];
    this.given.set(part, json);
    return json !== old;
  }

  /** One step of undo brings the old text back. */
  private setText(insert: string): void {
    const { doc } = this.view.state;
    if (insert === doc.toString()) return;
    this.isSettingText = true;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert }, annotations: isolateHistory.of("full") });
    this.isSettingText = false;
    this.given.delete("marks");
  }

  /** Inside the editor only: the page stays where the reader has it. */
  private reveal(line: number): void {
    // After the editor has scrolled to the end of a paste.
    requestAnimationFrame(() => {
      const { scrollDOM, state } = this.view;
      const { top, bottom } = this.view.lineBlockAt(lineAt(state.doc, line).from);
      const isInView = top >= scrollDOM.scrollTop && bottom + 20 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
      if (!isInView) scrollDOM.scrollTop = (top + bottom - scrollDOM.clientHeight) / 2;
    });
  }

  /** From now on, `goTo` with this name counts lines as they are in `text`, whatever is typed meanwhile. */
  bookmark(name: string, text: string): void {
    this.setText(text);
    this.bookmarks.set(name, { doc: this.view.state.doc, since: this.view.state.changes().desc });
  }

  goTo(name: string, line: number): void {
    const bookmark = this.bookmarks.get(name);
    if (!bookmark) return;
    const anchor = bookmark.since.mapPos(lineAt(bookmark.doc, line).to);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}

export function EditorBox({ id, editor, ...shown }: Shown & { id: string; editor: Editor }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.append(editor.view.dom), [editor]);
  useLayoutEffect(() => editor.show(shown));
  return <div id={id} class="editor" ref={box} />;
}
