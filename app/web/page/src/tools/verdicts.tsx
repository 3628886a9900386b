import type { JSX } from "preact";
import type { Verdict } from "../engine/types.ts";
import { t } from "../words.ts";
import { addFile } from "../work/adding.ts";
import { LAST_STEP, edit, markAsPreview, open, play, view } from "../work/current.ts";
import { enqueue, notice } from "../work/notice.ts";
import { stemOf } from "../work/paths.ts";

/** The folder in which questions are given the scenarios of the standard rules. */
export const BUILT_IN = "(built-in)/";

/** One of ours is opened as a preview, under `rules` where it has none of its own. */
async function show({ file, name, status }: Verdict, rules: string | undefined): Promise<void> {
  if (file.startsWith(BUILT_IN)) {
    const documents = CONFORMANCE[file.slice(BUILT_IN.length)]?.split(/^---\n/m) ?? [];
    await addFile(stemOf(file), documents.find((text) => text.includes(name)) ?? documents.join("---\n"));
    const own = view.peek()?.stated.rules;
    if (rules && typeof own !== "string") await edit([{ path: own ? ["rules", "extends"] : ["rules"], set: rules }]);
    return markAsPreview();
  }
  await open(file);
  const index = view.peek()?.documents.findIndex((document) => document.name === name) ?? 0;
  if (index > 0) await open(file, index, LAST_STEP);
  if (rules && status !== "passed" && play.peek()?.failure === null)
    notice.value = { text: t("ui.passes-as-it-is", { rules }), bad: true };
}

export function VerdictList(props: {
  verdicts: Verdict[];
  was?: Map<Verdict, string | undefined>;
  rules?: string;
}): JSX.Element {
  return (
    <ul class="verdicts">
      {props.verdicts.map((verdict) => {
        const was = props.was?.get(verdict) ?? verdict.status;
        return (
          <li>
            <button class={verdict.status} onClick={() => enqueue(() => show(verdict, props.rules))}>
              {verdict.name || verdict.file}
              <small>
                <b>{[...new Set([was, verdict.status])].map((status) => t(`status-title.${status}`)).join(" → ")}</b>{" "}
                {(verdict.failure ?? verdict.error)?.message}
              </small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
