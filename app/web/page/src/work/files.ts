// The files that the page works on. What is not on disk as it stands is a draft, which the browser keeps.
import { signal } from "@preact/signals";
import { entries, set } from "idb-keyval";
import { localEngine } from "../engine/local.ts";
import { servedEngine } from "../engine/served.ts";
import type { Engine, Job, Kind, Reply, Reports } from "../engine/types.ts";
import { keysAfter, recall, remember } from "../storage.ts";
import { language, t } from "../words.ts";
import { notice, reportOf } from "./notice.ts";
import { baseName } from "./paths.ts";

export interface Draft {
  text: string;
  /** Of the file on disk that it began as. Empty if there was none. */
  version: string;
}

export const isServed = PACKED_ENGINE === null;
export const drafts = signal(new Map<string, Draft>());
export const listing = signal<Reports["list"]>([]);
/** In base64, by path. A served page has its pictures on disk. */
export const pictures = new Map<string, string>();
/** Whether the browser has failed to keep a draft, so that closing the tab would lose it. */
export const isAtRisk = signal(false);

let engine: Engine;

/** The key of something that the browser keeps for this folder. */
export const keyFor = (what: string): string => `${JSON.stringify(engine.folder)}:${what}`;

export async function ask<Name extends keyof Reports>(
  name: Name,
  fields: { drafts?: Record<string, string>; [field: string]: unknown } = {},
  job?: Job,
): Promise<Reply<Reports[Name]>> {
  const texts = { ...Object.fromEntries([...drafts.peek()].map(([path, { text }]) => [path, text])), ...fields.drafts };
  const named = [...pictures].filter(([path]) => Object.values(texts).some((text) => text.includes(baseName(path))));
  const question = { ask: name, lang: language.peek(), uploads: Object.fromEntries(named), ...fields, drafts: texts };
  return JSON.parse(await engine.send(JSON.stringify(question), job)) as Reply<Reports[Name]>;
}

export async function relist(): Promise<void> {
  listing.value = reportOf(await ask("list"));
}

export const pathsOf = (kind: Kind): string[] => listing.value.flatMap((file) => (file.kind === kind ? file.path : []));

/** The file as it is on disk, whatever draft there is. */
export async function onDisk(path: string): Promise<Reply<Reports["open"]>> {
  const question = { ask: "open", path, lang: language.peek() };
  return JSON.parse(await engine.send(JSON.stringify(question))) as Reply<Reports["open"]>;
}

/** Null forgets the draft. */
export function keepDraft(path: string, draft: Draft | null): void {
  const all = new Map(drafts.peek());
  if (draft) all.set(path, draft);
  else all.delete(path);
  drafts.value = all;
  if (!remember(keyFor(`draft:${path}`), draft && JSON.stringify(draft)) && draft && !isAtRisk.peek()) {
    isAtRisk.value = true;
    notice.value = { text: t("ui.cannot-keep"), bad: true };
  }
}

/** Takes in what another tab, or an earlier visit, has kept. */
export function recallDrafts(): void {
  const kept = keysAfter(keyFor("draft:")).map((path): [string, Draft] => [
    path,
    JSON.parse(recall(keyFor(`draft:${path}`))!) as Draft,
  ]);
  drafts.value = new Map(isAtRisk.peek() ? [...kept, ...drafts.peek()] : kept);
}

/** `stem`, or `stem-2` and so on, so that no file or folder has the name yet. */
export function freeName(stem: string, extension: string): string {
  const taken = [...listing.peek().map((file) => file.path), ...drafts.peek().keys(), ...pictures.keys()];
  for (let number = 1; ; number++) {
    const name = (number === 1 ? stem : `${stem}-${number}`) + extension;
    if (!taken.some((path) => `${path.toLowerCase()}/`.startsWith(`${name.toLowerCase()}/`))) return name;
  }
}

/** Whether it was kept, which it is not where another picture has that path. */
export async function keepPicture(path: string, base64: string): Promise<boolean> {
  if (isServed) {
    const reply = await ask("store", { path, base64 });
    return reply.conclusion !== "failed" && Boolean(reportOf(reply));
  }
  if ((pictures.get(path) ?? base64) !== base64) return false;
  pictures.set(path, base64);
  await set(`dustcheck:${path}`, base64).catch(() => (notice.value = { text: t("ui.cannot-keep"), bad: true }));
  return true;
}

export async function connect(): Promise<void> {
  engine = await (PACKED_ENGINE ? localEngine(PACKED_ENGINE) : servedEngine());
  recallDrafts();
  const stored = isServed ? [] : await (async () => entries<string, string>())().catch(() => []);
  for (const [key, base64] of stored) {
    if (String(key).startsWith("dustcheck:")) pictures.set(key.slice(key.indexOf(":") + 1), base64);
  }
  await relist();
}
