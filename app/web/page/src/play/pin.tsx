import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Json, Mapping } from "../engine/types.ts";
import { Tick } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { record } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { asYaml, isMapping } from "../work/stated.ts";
import type { Shown } from "./position.ts";

interface Fact {
  key: string;
  subject?: string;
  value: Json | undefined;
  text: string;
  isNew: boolean;
}

/** One for each key of the state, or for each area or player below it. */
function factsOf(state: Mapping, changes: Mapping): Fact[] {
  return Object.entries(state).flatMap(([key, whole]): Fact[] => {
    const changed = changes[key];
    if (!isMapping(whole))
      return [{ key, value: whole, text: `${key}: ${asYaml(whole)}`, isNew: changed !== undefined }];
    return Object.entries(whole).map(([subject, value]) => ({
      key,
      subject,
      value,
      text: `${key} ${subject}: ${asYaml(value)}`,
      isNew: isMapping(changed) && Object.hasOwn(changed, subject),
    }));
  });
}

/** Keeps some of what is true now as an `expect`. */
export function Pin({ play, done }: Shown & { done: () => void }): JSX.Element {
  const facts = factsOf(play.state as unknown as Mapping, play.changes);
  const ticks = useSignal<Record<string, boolean>>({});
  const isTicked = (fact: Fact): boolean => ticks.value[fact.text] ?? fact.isNew;
  const list = (isNew: boolean): JSX.Element => (
    <div class="row facts">
      {facts
        .filter((fact) => fact.isNew === isNew)
        .map((fact) => (
          <Tick
            key={fact.text}
            label={fact.text}
            on={isTicked(fact)}
            set={(on) => (ticks.value = { ...ticks.value, [fact.text]: on })}
          />
        ))}
    </div>
  );
  async function pin(): Promise<void> {
    const expect: Mapping = {};
    for (const { key, subject, value } of facts.filter(isTicked)) {
      expect[key] = subject === undefined ? value : { ...(expect[key] as Mapping), [subject]: value };
    }
    await record({ expect });
    done();
  }
  return (
    <>
      <div class="row">
        <button class="primary" disabled={!facts.some(isTicked)} onClick={() => enqueue(pin)}>
          {t("ui.pin")}
        </button>
        <span class="faint">{t("ui.pin-about")}</span>
      </div>
      {list(true)}
      <details open={!facts.some((fact) => fact.isNew)}>
        <summary>{t("ui.pin-rest")}</summary>
        {list(false)}
      </details>
    </>
  );
}
