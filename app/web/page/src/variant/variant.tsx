import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Json, Mapping, Ruleset, Setting } from "../engine/types.ts";
import { NumberBox, Select, TextBox, Tick, plainPairs } from "../parts/controls.tsx";
import { language, t } from "../words.ts";
import { addScenario } from "../work/adding.ts";
import { loadRecipes, recipes, vocabulary } from "../work/built_ins.ts";
import { change, edit, view } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { isMapping, isNamed, listAt, textOf, valueAt } from "../work/stated.ts";
import { Suite } from "./suite.tsx";

interface Props {
  rules: Ruleset;
  stated: Mapping;
}

const setAt = (keys: string[]) => (value: Json) => change({ path: keys, set: value });

/** Takes out what the file states, and any key that is left with nothing below it. */
function reset(stated: Mapping, keys: string[]): void {
  const isAlone = (length: number): boolean =>
    Object.keys(valueAt(stated, keys.slice(0, length - 1)) ?? {}).length === 1;
  let length = keys.length;
  while (length > 1 && isAlone(length)) length--;
  change({ path: keys.slice(0, length) });
}

function Input({
  setting,
  keys,
  value,
  units,
}: {
  setting: Setting;
  keys: string[];
  value: Json | undefined;
  units: string[];
}): JSX.Element {
  const common = { label: keys.join("."), bare: true };
  const set = setAt(keys);
  switch (setting.kind) {
    case "number":
      return <NumberBox {...common} value={Number(value ?? 0)} set={set} />;
    case "switch":
      return <Tick {...common} on={value === true} set={set} />;
    case "choice":
      return (
        <Select
          {...common}
          all={plainPairs(setting.choices.map((choice) => textOf(choice.value)))}
          chosen={textOf(value)}
          choose={set}
        />
      );
    case "unit":
      return <Select {...common} all={plainPairs(["none", ...units])} chosen={textOf(value) || "none"} choose={set} />;
    case "deck":
      return (
        <TextBox
          {...common}
          size={30}
          value={listAt(value, []).join(" ")}
          set={(text) => set(text.match(/[^\s,;]+/g) ?? [])}
        />
      );
    case "units": {
      const counts = isMapping(value) ? value : {};
      const withCount = (unit: string, count: number): Mapping => ({ ...counts, [unit]: count || undefined });
      return (
        <span class="row tight">
          {units.map((unit) => (
            <NumberBox label={unit} value={Number(counts[unit] ?? 0)} set={(count) => set(withCount(unit, count))} />
          ))}
        </span>
      );
    }
  }
}

/** The rule's sentence under each of its readings. */
function Readings({ setting: { key, choices, value } }: { setting: Ruleset["parameters"][0] }): JSX.Element {
  return (
    <>
      {choices.map((choice) => (
        <label class="tick">
          <input
            type="radio"
            name={key}
            checked={choice.value === value}
            onChange={() => setAt(key.split("."))(choice.value)}
          />
          {choice.text}
        </label>
      ))}
    </>
  );
}

function Parameters({ rules, stated, only }: Props & { only: (key: string) => boolean }): JSX.Element {
  return (
    <>
      {rules.parameters
        .filter(({ key }) => only(key))
        .map((setting) => {
          const keys = setting.key.split(".");
          const isStated = valueAt(stated, keys) !== undefined;
          const isReading = setting.choices.length > 0;
          return (
            <div key={setting.key} class={isStated ? "setting own" : "setting"}>
              <p role={isReading ? "radiogroup" : undefined} aria-label={isReading ? setting.key : undefined}>
                {isReading ? <Readings setting={setting} /> : setting.text}
                <small>
                  <code>{setting.key}</code> {rules.guesses.includes(setting.key) && <mark>{t("ui.guess")}</mark>}
                </small>
              </p>
              <div class="row tight">
                {!isReading && (
                  <Input setting={setting} keys={keys} value={setting.value} units={Object.keys(rules.units)} />
                )}
                {isStated && (
                  <button title={t("ui.standard-is", { value: setting.standard })} onClick={() => reset(stated, keys)}>
                    {t("ui.reset")}
                  </button>
                )}
              </div>
            </div>
          );
        })}
    </>
  );
}

function Units({ rules, stated }: Props): JSX.Element {
  const units = Object.keys(rules.units);
  const add = (name: string): void =>
    name === "" ? undefined : setAt(["units", name])({ terrain: "land", cost: 5, dice: 1, supply: 10 });
  return (
    <>
      <table class="units">
        <tbody>
          <tr>
            <td />
            {units.map((unit) => (
              <th scope="col">{unit}</th>
            ))}
          </tr>
          {rules.fields.map((field) => (
            <tr>
              <th scope="row" title={field.text}>
                {t(`ui.unit-field.${field.key}`)}
              </th>
              {units.map((unit) => {
                const keys = ["units", unit, field.key];
                const isGuess = rules.guesses.includes(keys.join("."));
                return (
                  <td class={valueAt(stated, keys) === undefined ? "" : "own"}>
                    <Input setting={field} keys={keys} value={rules.units[unit]?.[field.key]} units={units} />
                    {isGuess && <mark title={t("ui.guess")}>?</mark>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <TextBox key={units.length} label={t("ui.add-unit")} value="" set={add} />
    </>
  );
}

/** Built-in rulesets to build on. What was stated for one of them goes when it does. */
function Recipes({ rules, stated }: Props): JSX.Element {
  useEffect(() => enqueue(loadRecipes), [language.value]);
  const variants = vocabulary.value.rulesets.filter(
    (name) => name !== "standard" && !recipes.value.some((recipe) => recipe.name === name),
  );
  const all = [...recipes.value, ...variants.map((name) => ({ name, summary: t(`ui.variant.${name}`), numbers: {} }))];
  function toggle(name: string, numbers: string[], on: boolean): Promise<void> {
    const now = view.peek()?.stated;
    const others = listAt(now, ["extends"]).filter((one) => !isNamed(one, name) && !isNamed(one, "standard"));
    const parents = on ? [...others, name] : others;
    const orphans = numbers.filter((number) => !on && valueAt(now, ["define", number]) !== undefined);
    const isAllOfDefine = orphans.length > 0 && orphans.length === Object.keys(now?.define ?? {}).length;
    const removals = isAllOfDefine ? [{ path: ["define"] }] : orphans.map((number) => ({ path: ["define", number] }));
    return edit([{ path: ["extends"], set: parents.length > 0 ? parents : "standard" }, ...removals]);
  }
  return (
    <>
      {(recipes.value.length > 0 ? all : []).map(({ name, summary, numbers }) => {
        const isOn = listAt(stated, ["extends"]).some((one) => isNamed(one, name));
        return (
          <div key={name} class={isOn ? "recipe own" : "recipe"}>
            <Tick label={name} on={isOn} set={(on) => enqueue(() => toggle(name, Object.keys(numbers), on))} />
            <div>
              {summary}
              <div class="row">
                {isOn &&
                  Object.keys(numbers).map((number) => (
                    <NumberBox label={number} value={rules.numbers[number] ?? 0} set={setAt(["define", number])} />
                  ))}
              </div>
            </div>
          </div>
        );
      })}
    </>
  );
}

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
