import type { JSX } from "preact";
import type { Job, Ruleset, Verdict } from "../engine/types.ts";
import { useAnswer } from "../parts/use_answer.ts";
import { BUILT_IN, VerdictList } from "../tools/verdicts.tsx";
import { t } from "../words.ts";
import { path } from "../work/current.ts";
import { ask, drafts, pathsOf } from "../work/files.ts";
import { reportOf } from "../work/notice.ts";

const conformance = Object.fromEntries(Object.entries(CONFORMANCE).map(([file, text]) => [BUILT_IN + file, text]));

/** By the path of a ruleset. They last until a scenario changes. */
const baselines = new Map<string, { of: string; verdicts: Verdict[] }>();

/** Every scenario under these rules, against its verdict without them, or with them as they first were. */
export function Suite({ rules }: { rules: Ruleset }): JSX.Element {
  const own = pathsOf("scenario");
  const paths = [...own, ...Object.keys(conformance)];

  async function rerun(job: Job): Promise<{ all: Verdict[]; was: Map<Verdict, string | undefined> }> {
    const run = async (fields: object): Promise<Verdict[]> =>
      reportOf(await ask("run", { paths, drafts: conformance, ...fields }, job)).scenarios;
    const [key, of] = [path.peek(), JSON.stringify(own.map((file) => [file, drafts.peek().get(file)?.text]))];
    if (baselines.get(key)?.of !== of) baselines.set(key, { of, verdicts: await run({}) });
    const old = new Map(baselines.get(key)?.verdicts.map(({ file, name, status }) => [`${file} ${name}`, status]));
    const all = await run({ rules: path.peek() });
    return { all, was: new Map(all.map((one) => [one, old.get(`${one.file} ${one.name}`)])) };
  }
  const { value, error } = useAnswer(rerun, [rules, own.join()]);

  function part(title: string, isBuiltIn: boolean): JSX.Element {
    const all = value?.all.filter(({ file }) => file.startsWith(BUILT_IN) === isBuiltIn) ?? [];
    const changed = all.filter((one) => value?.was.get(one) !== one.status);
    return (
      <section aria-label={title}>
        <h3>{title}</h3>
        <p>
          {all.length === 0 ? t("ui.suite.none") : t("ui.suite.changed", { changed: changed.length, all: all.length })}
        </p>
        <VerdictList
          verdicts={[...changed, ...all.filter((one) => !isBuiltIn && !changed.includes(one))]}
          was={value?.was}
          rules={path.value}
        />
      </section>
    );
  }
  return (
    <div class="suite" aria-live="polite">
      {value ? (
        [part(t("ui.suite.own"), false), part(t("ui.suite.built-in"), true)]
      ) : (
        <p class="faint">{error ?? t("ui.working")}</p>
      )}
    </div>
  );
}
