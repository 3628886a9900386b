import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import * as editor from "../editor/editor.ts";
import type { Job, Mapping, Progress, Reply } from "../engine/types.ts";
import { decimal, t } from "../words.ts";
import { heading, path, view } from "../work/current.ts";
import { inWords } from "../work/notice.ts";
import { resolvedPath } from "../work/paths.ts";
import { vocabulary } from "../work/built_ins.ts";

/** The ruleset of the open document, as a question names it. Empty for one that is written in place. */
export function rulesInUse(): string {
  if (heading.value?.kind === "ruleset") return path.value;
  const named = view.value?.stated.rules ?? "standard";
  if (typeof named !== "string") return "";
  return vocabulary.value.rulesets.includes(named.toLowerCase()) ? named : resolvedPath(path.value, named);
}

/** How a question about whole games names the open ruleset or map. */
export const tableInUse = (): Mapping => ({ [heading.value?.kind === "map" ? "map" : "rules"]: path.value });

/** One long piece of work at a time, whose result stays while other files are opened. */
export class Task {
  private readonly running = signal<AbortController | null>(null);
  private readonly progress = signal<Progress | null>(null);
  private readonly result = signal<{ title: string; body: ComponentChildren; file: string; text: string } | null>(null);

  start(title: string, work: (job: Job) => Promise<ComponentChildren>): void {
    this.running.peek()?.abort();
    const control = (this.running.value = new AbortController());
    this.progress.value = this.result.value = null;
    const [file, text] = [path.peek(), editor.text()];
    const finish = (body: ComponentChildren): void => {
      if (this.running.peek() !== control) return;
      this.running.value = null;
      this.result.value = { title, body, file, text };
    };
    work({ signal: control.signal, onProgress: (progress) => (this.progress.value = progress) }).then(
      finish,
      (error: Error) => finish(<p class="failure">{control.signal.aborted ? t("ui.cancelled") : error.message}</p>),
    );
  }

  View = (): JSX.Element => {
    const [running, progress, result] = [this.running.value, this.progress.value, this.result.value];
    const isOld = view.value && result?.file === path.value && result.text !== editor.text();
    return (
      <div class="result" aria-live="polite">
        {running && (
          <div class="row">
            {progress?.total ? <progress max={progress.total} value={progress.done} /> : <progress />}
            <span aria-live="off">{progress ? `${t(progress.what)}: ${decimal(progress.done)}` : t("ui.working")}</span>
            <button onClick={() => running.abort()}>{t("ui.cancel")}</button>
          </div>
        )}
        {result && [<h3>{result.title}</h3>, isOld && <p class="failure">{t("ui.result-old")}</p>, result.body]}
      </div>
    );
  };
}

/** What a reply says beside its report. */
export function remarksOf(reply: Reply<unknown>): JSX.Element[] {
  return [...[...reply.errors, ...reply.warnings].map(inWords), ...reply.notes].map((text) => (
    <p class="failure">{text}</p>
  ));
}
