import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { redoLast, reword, undoLast } from "./editor/editor.ts";
import { App, NoticeBar } from "./frame/app.tsx";
import { recall } from "./storage.ts";
import { language } from "./words.ts";
import { addFromLink } from "./work/adding.ts";
import { loadVocabulary } from "./work/built_ins.ts";
import { LAST_STEP, goBy, goTo, open, path, play, refresh } from "./work/current.ts";
import { connect, isAtRisk, keyFor, listing } from "./work/files.ts";
import { enqueue, showError } from "./work/notice.ts";
import { catchUp, save } from "./work/saving.ts";

const STEP_KEYS: Record<string, () => void> = {
  ArrowLeft: () => goBy(-1),
  ArrowRight: () => goBy(1),
  Home: () => goTo(0),
  End: () => goTo(LAST_STEP),
};

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input, select, textarea, .cm-editor") !== null;
  const key = event.key.toLowerCase();
  let act: (() => void) | undefined;
  if (!event.ctrlKey && !event.metaKey)
    act = isTyping || event.altKey || !play.peek() ? undefined : STEP_KEYS[event.key];
  else if (key === "s") act = () => enqueue(save);
  else if (!isTyping && (key === "z" || key === "y"))
    act = () => enqueue(key === "y" || event.shiftKey ? redoLast : undoLast);
  if (act && !event.defaultPrevented && path.peek() !== "") {
    event.preventDefault();
    act();
  }
}

async function resume(): Promise<void> {
  if (await addFromLink()) return;
  const [file, index, step] = JSON.parse(recall(keyFor("last")) ?? "[]") as [string?, number?, number?];
  if (file && listing.peek().some((one) => one.path === file)) await open(file, index, step);
}

async function start(): Promise<void> {
  await connect();
  await loadVocabulary();
  enqueue(resume);
  enqueue(() => render(<App />, document.body));
  let shown = language.peek();
  effect(() => {
    if (language.value !== shown) untracked(() => enqueue(() => (reword(), refresh())));
    shown = language.value;
  });
  addEventListener("keydown", onKey);
  addEventListener("focus", () => enqueue(catchUp));
  addEventListener("hashchange", () => enqueue(async () => void (await addFromLink())));
  addEventListener("beforeunload", (event) => isAtRisk.peek() && event.preventDefault());
}

start().catch((error) => {
  showError(error);
  render(<NoticeBar />, document.body);
});
