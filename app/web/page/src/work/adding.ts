// New files: blank ones, examples, findings, files from the user's disk, and those in a shared link.
import { pack, redrawn, toBase64, unpack } from "../bytes.ts";
import type { Kind } from "../engine/types.ts";
import { t } from "../words.ts";
import { LAST_STEP, open, path as openPath } from "./current.ts";
import { ask, drafts, freeName, isServed, keepDraft, keepPicture, listing, onDisk, relist } from "./files.ts";
import { inWords, notice, reportOf } from "./notice.ts";
import { stemFor, stemOf } from "./paths.ts";
import { withNamedFiles } from "./saving.ts";

/** Enough for print, and little enough to go with every question. */
const LONGEST_SIDE = 2000;
const LINK_START = "#files=";

export async function addFile(title: string, text: string, step = LAST_STEP): Promise<void> {
  await relist();
  const path = freeName(stemFor(title), ".yaml");
  keepDraft(path, { text, version: "" });
  await open(path, 0, step);
}

/** A title as YAML. It is plain only where that is surely safe. */
const scalar = (title: string): string => (/^\p{L}[\p{L}\p{N} ]*$/u.test(title) ? title : JSON.stringify(title));

export function addBlank(kind: Kind, title: string, more = ""): Promise<void> {
  const key = kind === "map" ? "name" : kind;
  return addFile(title, `${key}: ${scalar(title)}\n${more}${kind === "map" ? "land: []\n" : ""}`);
}

/** An empty position that names the open file as its `rules` or its `map`. */
export function addScenario(subject: string, key: "rules" | "map"): Promise<void> {
  const named = /^[\w./-]+$/.test(openPath.peek()) ? openPath.peek() : JSON.stringify(openPath.peek());
  return addBlank("scenario", t("ui.test-of", { subject }), `${key}: ${named}\ngiven:\n  phase: combat\n`);
}

/** Files that may name each other. Where one would replace another, they all go into a new folder. Opens the first. */
export async function addFiles(files: Record<string, string>, step = LAST_STEP): Promise<string> {
  await relist();
  const fresh = [];
  let clashes = false;
  for (const [path, text] of Object.entries(files)) {
    const isThere = listing.peek().some((file) => file.path.toLowerCase() === path.toLowerCase());
    if (!isThere) fresh.push(path);
    else clashes ||= (drafts.peek().get(path) ?? (await onDisk(path)).report)?.text !== text;
  }
  const [first = ""] = Object.keys(files);
  if (clashes && Object.keys(files).length === 1) {
    // It stays beside the files that it may name.
    await addFile(stemOf(first), files[first] ?? "", step);
    notice.value = { text: t("ui.opened-as", { file: first, copy: openPath.peek() }) };
    return "";
  }
  const folder = clashes ? `${freeName(stemOf(first), "")}/` : "";
  for (const path of clashes ? Object.keys(files) : fresh)
    keepDraft(folder + path, { text: files[path] ?? "", version: "" });
  await open(folder + first, 0, step);
  return folder;
}

export async function addExample(path: string): Promise<void> {
  const named = Object.entries(EXAMPLES).filter(([other]) => EXAMPLES[path]?.includes(`: ${other}`));
  await addFiles({ [path]: EXAMPLES[path] ?? "", ...Object.fromEntries(named) }, 0);
}

export async function addPhoto(photo: File, title = stemOf(photo.name)): Promise<void> {
  const small = await redrawn(photo, "image/jpeg", (longer) => Math.min(longer, LONGEST_SIDE)).catch(() => {
    throw new Error(t("ui.not-a-picture", { file: photo.name }));
  });
  const base64 = await toBase64(small);
  for (let number = 1; ; number++) {
    const path = `${stemFor(title)}${number === 1 ? "" : `-${number}`}.jpg`;
    if (await keepPicture(path, base64)) return addBlank("map", title, `image: ${path}\n`);
  }
}

/** YAML files with their pictures, or a photo to trace, or tables to import. */
export async function addChosen(chosen: File[]): Promise<void> {
  const uploads: Record<string, string> = {};
  for (const file of chosen) uploads[file.name] = await toBase64(file);
  const yaml = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const photos = chosen.filter((file) => file.type.startsWith("image/"));
  if (yaml.length > 0) {
    const texts: Record<string, string> = {};
    // The engine knows the encodings that editors save in.
    for (const { name } of yaml) texts[name] = reportOf(await ask("open", { path: name, uploads })).text ?? "";
    const folder = await addFiles(texts);
    for (const { name } of photos) await keepPicture(folder + name, uploads[name] ?? "");
    if (photos.length > 0) await open(folder + (yaml[0]?.name ?? ""));
  } else if (photos[0]) {
    await addPhoto(photos[0]);
  } else if (chosen[0]) {
    const reply = await ask("import", { paths: Object.keys(uploads), uploads });
    await addFile(stemOf(chosen[0].name), reportOf(reply).yaml);
    if (reply.warnings.length > 0) notice.value = { text: reply.warnings.map(inWords).join("\n"), bad: true };
  }
}

export async function shareLink(): Promise<void> {
  const named = withNamedFiles();
  const files = named.flatMap((path) => (drafts.peek().has(path) ? [[path, drafts.peek().get(path)?.text]] : []));
  const link = location.href.replace(/#.*/, "") + LINK_START + encodeURIComponent(await pack(JSON.stringify(files)));
  const isCopied = await (async () => navigator.clipboard.writeText(link))().then(
    () => true,
    () => false,
  );
  const limits = [
    location.protocol === "file:" && t("ui.link-local"),
    files.length < named.length && t("ui.link-no-picture"),
  ];
  notice.value = {
    text: [isCopied ? t("ui.link-copied") : link, ...limits.filter(Boolean)].join("\n"),
    bad: !isCopied,
  };
}

/** Whether the page's address held files. */
export async function addFromLink(): Promise<boolean> {
  if (isServed || !location.hash.startsWith(LINK_START)) return false;
  const digits = location.hash.slice(LINK_START.length);
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  let files: [string, string][];
  try {
    files = (await unpack(decodeURIComponent(digits)).json()) as typeof files;
    if (files.length === 0 || !files.every(([path, text]) => /\.ya?ml$/i.test(path) && typeof text === "string"))
      throw new Error();
  } catch {
    throw new Error(t("ui.link-broken"));
  }
  await addFiles(Object.fromEntries(files));
  return true;
}
