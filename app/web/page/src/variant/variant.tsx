import type { JSX } from "preact";
import { TextBox } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { addScenario } from "../work/adding.ts";
import { enqueue } from "../work/notice.ts";
import { listAt, textOf, valueAt } from "../work/stated.ts";
import { Recipes } from "./recipes.tsx";
import { Parameters, Units, setAt } from "./settings.tsx";
import type { Props } from "./settings.tsx";
import { Suite } from "./suite.tsx";

/** A ruleset as forms. */
export function Variant(props: Props): JSX.Element {
  const { rules, stated } = props;
  const sections = [...new Set(rules.parameters.map(({ key }) => key.split(".")[0] ?? ""))];
  const isReading = (key: string): boolean => rules.parameters.some((one) => one.key === key && one.choices.length > 0);
  const fold = (title: string, body: JSX.Element, isOwn: boolean): JSX.Element => (
    <details name="variant">
      <summary class={isOwn ? "own" : ""}>{title}</summary>
      {body}
    </details>
  );
  const states = (only: (key: string) => boolean): boolean =>
    rules.parameters.some(({ key }) => only(key) && valueAt(stated, key.split(".")) !== undefined);
  return (
    <div class="variant">
      <div class="forms">
        <div class="row">
          <TextBox label={t("ui.name")} size={26} value={textOf(stated.ruleset)} set={setAt(["ruleset"])} />
          <button onClick={() => enqueue(() => addScenario(textOf(stated.ruleset), "rules"))}>
            {t("ui.try-rules")}
          </button>
        </div>
        {fold(
          t("ui.recipes"),
          <Recipes {...props} />,
          listAt(stated, ["extends"]).some((name) => name !== "standard"),
        )}
        {fold(t("ui.readings"), <Parameters {...props} only={isReading} />, states(isReading))}
        {fold(t("ui.section.units"), <Units {...props} />, "units" in stated)}
        {sections.map((section) => {
          const only = (key: string): boolean => key.startsWith(`${section}.`) && !isReading(key);
          return (
            rules.parameters.some(({ key }) => only(key)) &&
            fold(t(`ui.section.${section}`), <Parameters {...props} only={only} />, states(only))
          );
        })}
        {rules.house.length > 0 && <h3>{t("ui.house-rules")}</h3>}
        {rules.house.map(({ id, text }) => (
          <p>
            {text} <code>{id}</code>
          </p>
        ))}
      </div>
      <Suite rules={rules} />
    </div>
  );
}
