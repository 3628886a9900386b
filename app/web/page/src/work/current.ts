// The document that is open. Its text is the truth: the board and the forms ask the engine for a new text, and show what
// the engine makes of it.
import { batch, computed, signal } from "@preact/signals";
import { completion } from "../editor/completion.ts";
import * as editor from "../editor/editor.ts";
import type { Board, Diagnostic, Edit, Mapping, Refusal, Reply, View } from "../engine/types.ts";
import { remember } from "../storage.ts";
import { language } from "../words.ts";
import { ask, drafts, keepDraft, keyFor, onDisk, relist } from "./files.ts";
import type { Draft } from "./files.ts";
import { enqueue, notice, reportOf } from "./notice.ts";

export const LAST_STEP = 1e9;
const TYPING_PAUSE_MS = 150;

/** Empty on the start page. */
export const path = signal("");
/** The last that could be shown. While the text is broken, it is stale. */
export const view = signal<View | null>(null);
export const isStale = signal(false);
export const board = signal<Board | null>(null);
export const errors = signal<Diagnostic[]>([]);
/** The try that the rules refused last. */
export const refusal = signal<(Refusal & { step: Mapping }) | null>(null);
export const endsPhases = signal(true);

export const heading = computed(() => view.value?.documents[view.value.index]);
export const play = computed(() => view.value?.play ?? undefined);

/** As it was last read from disk or written there. */
let saved: Draft | null = null;
let index = 0;
let step = LAST_STEP;
let isPreview = false;
/** The language of the labels in `board`. */
let boardLanguage = "";
let typingTimer: number | undefined;

/** How a question names the moment that is shown. */
export const moment = (): Mapping => ({ path: path.peek(), name: heading.peek()?.name, step: play.peek()?.step });

export const versionBehind = (): string => drafts.peek().get(path.peek())?.version ?? saved?.version ?? "";

/** The open file is forgotten once it is left, unless it is changed or saved first. */
export const markAsPreview = (): void => void (isPreview = true);

function dropPreview(): void {
  if (isPreview) keepDraft(path.peek(), null);
  isPreview = false;
}

export function markSaved(file: Draft): void {
  saved = file;
  keepDraft(path.peek(), editor.text() === file.text ? null : { text: editor.text(), version: file.version });
}

function show(reply: Reply<View>): void {
  const next = reply.report;
  const isWhole = Boolean(next?.play ?? next?.ruleset ?? next?.plan);
  // The tracer starts from a map that the engine cannot use yet.
  const isBlankMap = !isWhole && reply.errors.length === 1 && /^land: \[\]$/m.test(editor.text());
  batch(() => {
    errors.value = isBlankMap ? [] : reply.errors;
    isStale.value = !isWhole && !isBlankMap;
    refusal.value = null;
    if (next?.board && "areas" in next.board) board.value = next.board;
    if (next && (!isStale.peek() || next.index !== view.peek()?.index)) view.value = next;
  });
  const failure = isWhole ? next?.play?.failure : null;
  editor.showProblems(path.peek(), errors.peek(), reply.warnings, failure ?? null);
  editor.markLine(isWhole ? next?.play?.lines[next.play.step - 1] : undefined);
  remember(keyFor("last"), JSON.stringify([path.peek(), index, step]));
}

export async function refresh(): Promise<void> {
  clearTimeout(typingTimer);
  if (path.peek() === "") return;
  const text = editor.text();
  const code = language.peek();
  const reply = await ask("view", {
    path: path.peek(),
    index,
    step,
    known_board: code === boardLanguage ? board.peek()?.key : "",
  });
  if (reply.report?.board && text === editor.text()) boardLanguage = code;
  // More typing has its own refresh coming.
  if (text === editor.text()) show(reply);
}

function onChange(text: string, change: editor.Change): void {
  isPreview = false;
  const isAsSaved = text === saved?.text;
  keepDraft(path.peek(), isAsSaved ? null : { text, version: versionBehind() });
  step = change.step ?? step;
  clearTimeout(typingTimer);
  if (change.by === "history") enqueue(refresh);
  if (change.by === "typing") typingTimer = window.setTimeout(() => enqueue(refresh), TYPING_PAUSE_MS);
}

/** The board follows the cursor. */
function onCursor(line: number): void {
  const documents = view.peek()?.documents ?? [];
  const at = Math.max(
    documents.findLastIndex((one) => one.line <= line),
    0,
  );
  const number = at === index ? (play.peek()?.lines.findLastIndex((first) => first <= line) ?? -1) + 1 : LAST_STEP;
  if (!isStale.peek() && (at !== index || number !== (play.peek()?.step ?? 0))) goTo(number, at);
}

export function goTo(number: number, document = index): void {
  // At the end, the board stays at the end while steps are typed.
  step = document === index && number >= (play.peek()?.lines.length || LAST_STEP) ? LAST_STEP : Math.max(number, 0);
  index = document;
  const wanted = step;
  enqueue(() => (wanted === step ? refresh() : undefined));
}

export function goBy(steps: number): void {
  goTo(Math.min(step, play.peek()?.playable ?? 0) + steps);
}

export async function open(file: string, document = 0, number = LAST_STEP): Promise<void> {
  const draft = drafts.peek().get(file);
  const reply = await onDisk(file);
  const disk = draft ? reply.report : reportOf(reply);
  saved = disk ? { text: disk.text ?? "", version: disk.version } : null;
  if (file !== path.peek()) dropPreview();
  [index, step] = [document, number];
  batch(() => {
    path.value = file;
    view.value = null;
    errors.value = [];
  });
  editor.open(
    file,
    (draft ?? saved)?.text ?? "",
    { onChange, onCursor },
    completion(() => ({ view: view.peek(), board: board.peek() })),
  );
  await refresh();
  await relist();
}

export function close(): Promise<void> {
  dropPreview();
  path.value = "";
  remember(keyFor("last"), null);
  return relist();
}

/** One change for Undo, which then goes back to the step that was shown. */
export async function replaceText(text: string, number = step): Promise<void> {
  editor.replace(text, step, number);
  await refresh();
}

/** The report of a question that gives a new text, unless the user typed while it was asked. */
async function askAboutText<Name extends "edit" | "record">(name: Name, fields: object) {
  for (;;) {
    const text = editor.text();
    const reply = await ask(name, { path: path.peek(), index, ...fields });
    if (text === editor.text()) return reportOf(reply);
  }
}

export async function edit(edits: Edit[], number = step): Promise<void> {
  notice.value = null;
  await replaceText((await askAboutText("edit", { edits })).text, number);
}

/** Adds a step after the one that is shown, or else shows its refusal. */
export async function record(wanted: Mapping, keepsIllegal = false): Promise<void> {
  notice.value = null;
  const now = play.peek();
  const report = await askAboutText("record", {
    after: now?.step,
    text: JSON.stringify(wanted),
    seed: Math.floor(Math.random() * 1e9),
    ends_phases: endsPhases.peek(),
    keeps_illegal: keepsIllegal,
  });
  if (report.text === undefined) refusal.value = { ...report, step: wanted };
  else await replaceText(report.text, now?.step === now?.lines.length ? LAST_STEP : report.step);
}

export const tryStep = (wanted: Mapping): void => enqueue(() => record(wanted));
export const change = (...edits: Edit[]): void => enqueue(() => edit(edits));
