import type { JSX } from "preact";
import type { Json, Mapping, Ruleset, Setting } from "../engine/types.ts";
import { NumberBox, Select, TextBox, Tick, plainPairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { change } from "../work/current.ts";
import { isMapping, listAt, textOf, valueAt } from "../work/stated.ts";

export interface Props {
  rules: Ruleset;
  stated: Mapping;
}

export const setAt = (keys: string[]) => (value: Json) => change({ path: keys, set: value });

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

export function Parameters({ rules, stated, only }: Props & { only: (key: string) => boolean }): JSX.Element {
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
                  <button
                    title={t("ui.standard-is", { value: setting.standard })}
                    onClick={() => change({ path: keys })}
                  >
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

export function Units({ rules, stated }: Props): JSX.Element {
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
