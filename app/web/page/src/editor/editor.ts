// The one text editor. Its history is that of the board and the forms too.
import { autocompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import type { Diagnostic as Underline } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { DecorationSet, ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { signal } from "@preact/signals";
import type { Diagnostic, Failure } from "../engine/types.ts";
import { t } from "../words.ts";

export interface Change {
  by: "typing" | "history" | "page";
  /** To be shown with the new text. */
  step?: number;
}
interface Listeners {
  onChange(text: string, change: Change): void;
  onCursor(line: number): void;
}

export const view = new EditorView();
export const canUndo = signal(false);
export const canRedo = signal(false);

const states = new Map<string, EditorState>();
let openPath = "";

const stepShift = StateEffect.define<{ from: number; to: number }>();
const lineMark = StateEffect.define<DecorationSet>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(lineMark))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});
const wording = new Compartment();

/** CodeMirror's own words, by their English. */
function words(): Extension {
  const phrases = {
    Find: t("ui.editor.find"),
    Replace: t("ui.editor.replace"),
    replace: t("ui.editor.replace"),
    "replace all": t("ui.editor.replace-all"),
    next: t("ui.editor.next"),
    previous: t("ui.editor.previous"),
    all: t("ui.editor.all"),
    "match case": t("ui.editor.match-case"),
    "by word": t("ui.editor.by-word"),
    close: t("ui.close"),
  };
  return [EditorState.phrases.of(phrases), EditorView.contentAttributes.of({ "aria-label": t("ui.text") })];
}

export const reword = (): void => view.dispatch({ effects: wording.reconfigure(words()) });

function countHistory(): void {
  canUndo.value = undoDepth(view.state) > 0;
  canRedo.value = redoDepth(view.state) > 0;
}

function tell(update: ViewUpdate, listeners: Listeners): void {
  const { transactions, state } = update;
  if (update.docChanged) {
    const step = transactions.flatMap((one) => one.effects).findLast((effect) => effect.is(stepShift))?.value.to;
    const isHistory = transactions.some((one) => one.isUserEvent("undo") || one.isUserEvent("redo"));
    listeners.onChange(text(), { by: isHistory ? "history" : step === undefined ? "typing" : "page", step });
    countHistory();
  } else if (transactions.some((one) => one.isUserEvent("select"))) {
    listeners.onCursor(state.doc.lineAt(state.selection.main.head).number);
  }
}

/** A file keeps its history while the page is open. */
export function open(path: string, contents: string, listeners: Listeners, completion: Extension): void {
  states.set(openPath, view.state);
  openPath = path;
  const earlier = states.get(path);
  const colours = HighlightStyle.define([
    { tag: tags.definition(tags.propertyName), class: "yaml-key" },
    { tag: tags.comment, class: "yaml-comment" },
    { tag: tags.string, class: "yaml-string" },
  ]);
  const extensions = [
    [yaml(), syntaxHighlighting(colours), bracketMatching(), lineNumbers(), lintGutter(), EditorView.lineWrapping],
    [history(), markedLine, wording.of([]), autocompletion({ icons: false }), completion],
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    invertedEffects.of(({ effects }) =>
      effects.flatMap((effect) =>
        effect.is(stepShift) ? stepShift.of({ from: effect.value.to, to: effect.value.from }) : [],
      ),
    ),
    EditorView.updateListener.of((update) => tell(update, listeners)),
  ];
  view.setState(earlier?.doc.toString() === contents ? earlier : EditorState.create({ doc: contents, extensions }));
  reword();
  countHistory();
}

export const text = (): string => view.state.doc.toString();
export const undoLast = (): void => void undo(view);
export const redoLast = (): void => void redo(view);

/** Only what differs is replaced, so that the cursor stays. */
export function replace(next: string, fromStep: number, toStep: number): void {
  const old = text();
  const shorter = Math.min(old.length, next.length);
  let start = 0;
  let end = 0;
  while (start < shorter && old[start] === next[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === next.at(-1 - end)) end++;
  if (old === next) return;
  view.dispatch({
    changes: { from: start, to: old.length - end, insert: next.slice(start, next.length - end) },
    effects: [
      stepShift.of({ from: fromStep, to: toStep }),
      EditorView.scrollIntoView(start, { y: "nearest", yMargin: 60 }),
    ],
    annotations: isolateHistory.of("full"),
  });
}

/** The engine counts columns in characters, from 1. */
function offsetOf(place: { line: number; column: number }): number {
  const line = view.state.doc.line(Math.min(Math.max(place.line, 1), view.state.doc.lines));
  return line.from + [...line.text].slice(0, Math.max(place.column - 1, 0)).join("").length;
}

export function showProblems(
  path: string,
  errors: Diagnostic[],
  warnings: Diagnostic[],
  failure: Failure | null,
): void {
  const underlines = (all: Diagnostic[], severity: Underline["severity"]): Underline[] =>
    all
      .filter(({ file }) => file === path)
      .map((one) => ({
        from: offsetOf(one.range?.start ?? one),
        to: offsetOf(one.range?.end ?? one),
        message: one.message,
        severity,
      }));
  const all = [...underlines(errors, "error"), ...underlines(warnings, "warning")];
  if (failure) {
    const line = view.state.doc.lineAt(offsetOf({ line: failure.line, column: 1 }));
    all.push({
      from: line.to - line.text.trimStart().length,
      to: line.to,
      message: failure.message,
      severity: "error",
    });
  }
  view.dispatch(setDiagnostics(view.state, all));
}

/** The line of the step that the board shows. */
export function markLine(line: number | undefined): void {
  const at = offsetOf({ line: line ?? 1, column: 1 });
  const marks = Decoration.set(line ? Decoration.line({ class: "shown-step" }).range(at) : []);
  const scroll = line && !view.hasFocus ? [EditorView.scrollIntoView(at, { y: "nearest", yMargin: 60 })] : [];
  view.dispatch({ effects: [lineMark.of(marks), ...scroll] });
}

export function moveCursor(place: { line: number; column: number }): void {
  view.dispatch({ selection: { anchor: offsetOf(place) }, scrollIntoView: true });
  view.focus();
}
