import { download, fromBase64 } from "../bytes.ts";
import * as editor from "../editor/editor.ts";
import { t } from "../words.ts";
import { close, markSaved, open, path, refresh, replaceText, versionBehind } from "./current.ts";
import { ask, drafts, freeName, isServed, keepDraft, onDisk, pictures, recallDrafts, relist } from "./files.ts";
import { enqueue, notice, reportOf } from "./notice.ts";
import { baseName } from "./paths.ts";

/** The open file, and the drafts and pictures that it names, or that those name. */
export function withNamedFiles(): string[] {
  const found = [path.peek()];
  for (const file of found) {
    const text = file === path.peek() ? editor.text() : (drafts.peek().get(file)?.text ?? "");
    const all = [...drafts.peek().keys(), ...pictures.keys()];
    found.push(...all.filter((other) => !found.includes(other) && text.includes(baseName(other))));
  }
  return found;
}

export function downloadFiles(): void {
  const files = withNamedFiles();
  for (const file of files) {
    const picture = pictures.get(file);
    const contents = picture ? fromBase64(picture) : (drafts.peek().get(file)?.text ?? editor.text());
    download(baseName(file), new Blob([contents], { type: "application/octet-stream" }));
  }
  notice.value = { text: t("ui.downloaded", { files: files.map(baseName).join(", ") }) };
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

function offerWaysOut(text: string): void {
  const choices = [
    { label: t("ui.save-copy"), choose: () => enqueue(saveCopy) },
    { label: t("ui.take-disk"), choose: () => enqueue(takeFromDisk) },
  ];
  notice.value = { text, bad: true, choices };
}

/** A file is of no use on disk without the drafts that it names, so they are saved too. */
export async function save(): Promise<void> {
  if (!isServed) return downloadFiles();
  const files = withNamedFiles();
  for (const file of files) {
    const isOpen = file === path.peek();
    const { text, version } = isOpen ? { text: editor.text(), version: versionBehind() } : drafts.peek().get(file)!;
    const reply = await ask("store", { path: file, text, version });
    if (isOpen && reply.conclusion === "failed") return offerWaysOut(reply.notes.join(" "));
    const stored = { text, version: reportOf(reply).version };
    if (isOpen) markSaved(stored);
    else keepDraft(file, null);
  }
  notice.value = { text: t("ui.saved", { files: files.join(", ") }) };
  await relist();
}

/** Goes back to the file on disk, or forgets one that is not there, with a way to change one's mind. */
export async function discard(): Promise<void> {
  const file = path.peek();
  if ((await onDisk(file)).report) return takeFromDisk();
  const draft = { text: editor.text(), version: "" };
  keepDraft(file, null);
  close();
  await relist();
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
