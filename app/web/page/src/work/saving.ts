import { download, fromBase64 } from "../bytes.ts";
import * as editor from "../editor/editor.ts";
import { t } from "../words.ts";
import { close, errors, markSaved, open, path, play, refresh, replaceText, versionBehind } from "./current.ts";
import { ask, drafts, freeName, isServed, keepDraft, onDisk, pictures, recallDrafts, relist } from "./files.ts";
import { enqueue, notice, reportOf } from "./notice.ts";
import { baseName, namesFile, relativePath } from "./paths.ts";

/** The open file, and the drafts and pictures that it names, or that those name. */
export function withNamedFiles(): string[] {
  const found = [path.peek()];
  for (const file of found) {
    const text = file === path.peek() ? editor.text() : (drafts.peek().get(file)?.text ?? "");
    const all = [...drafts.peek().keys(), ...pictures.keys()];
    found.push(...all.filter((other) => !found.includes(other) && namesFile(text, relativePath(file, other))));
  }
  return found;
}

/** Work that is unfinished may be saved too, but not unawares. */
function tellSaved(text: string): void {
  const failure = play.peek()?.failure;
  const fault = errors.peek().length > 0 ? t("ui.saved-broken") : failure && t("ui.fails-at", { step: failure.step });
  notice.value = fault ? { text: `${text}\n${fault}`, bad: true } : { text };
}

export function downloadFiles(): void {
  const files = withNamedFiles();
  for (const file of files) {
    const picture = pictures.get(file);
    const contents = picture ? fromBase64(picture) : (drafts.peek().get(file)?.text ?? editor.text());
    download(baseName(file), new Blob([contents], { type: "application/octet-stream" }));
  }
  tellSaved(t("ui.downloaded", { files: files.map(baseName).join(", ") }));
}

/** Undo brings back what the editor had. */
async function takeFromDisk(): Promise<void> {
  const { text = "", version } = reportOf(await onDisk(path.peek()));
  if (text !== editor.text()) await replaceText(text);
  markSaved({ text, version });
}

async function saveCopy(): Promise<void> {
  const original = path.peek();
  await relist();
  const copy = freeName(original.replace(/\.[^.]*$/, ""), ".yaml");
  keepDraft(copy, { text: editor.text(), version: "" });
  keepDraft(original, null);
  await open(copy);
  await save();
}

function offerWaysOut(file: string): void {
  const inFile = (task: () => Promise<void>) => () =>
    enqueue(async () => (file === path.peek() || (await open(file)), task()));
  const choices = [
    { label: t("ui.save-copy"), choose: inFile(saveCopy) },
    { label: t("ui.take-disk"), choose: inFile(takeFromDisk) },
  ];
  notice.value = { text: t("file.changed-meanwhile", { file }), bad: true, choices };
}

/** A file is of no use on disk without the drafts that it names, so they are saved too. */
export async function save(): Promise<void> {
  if (!isServed) return downloadFiles();
  const files = withNamedFiles().map((file) => ({
    file,
    ...(file === path.peek() ? { text: editor.text(), version: versionBehind() } : drafts.peek().get(file)!),
  }));
  // All or none, as far as can be told beforehand. The server checks again as it writes each.
  for (const { file, text, version } of files) {
    const disk = (await onDisk(file)).report;
    if (disk && disk.version !== version && disk.text !== text) return offerWaysOut(file);
  }
  for (const { file, text, version } of files) {
    const stored = reportOf(await ask("store", { path: file, text, version }));
    if (file === path.peek()) markSaved({ text, version: stored.version });
    else keepDraft(file, null);
  }
  tellSaved(t("ui.saved", { files: files.map(({ file }) => file).join(", ") }));
  await relist();
}

/** Goes back to the file on disk, or forgets one that is not there, with a way to change one's mind. */
export async function discard(): Promise<void> {
  const file = path.peek();
  if ((await onDisk(file)).report) return takeFromDisk();
  const draft = { text: editor.text(), version: "" };
  keepDraft(file, null);
  await close();
  const bringBack = (): Promise<void> => (keepDraft(file, draft), open(file));
  notice.value = {
    text: t("ui.removed", { file }),
    choices: [{ label: t("ui.undo"), choose: () => enqueue(bringBack) }],
  };
}

/** Shows what another tab or another program has changed meanwhile. */
export async function catchUp(): Promise<void> {
  recallDrafts();
  await relist();
  if (path.peek() === "") return;
  const draft = drafts.peek().get(path.peek());
  if (draft && draft.text !== editor.text()) return replaceText(draft.text);
  if (!draft && (await onDisk(path.peek())).report) await takeFromDisk();
  await refresh();
}
