import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NumberBox, Tick } from "../parts/controls.tsx";
import { language, t } from "../words.ts";
import { loadRecipes, recipes, vocabulary } from "../work/built_ins.ts";
import { edit, view } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { isNamed, listAt, valueAt } from "../work/stated.ts";
import { setAt } from "./settings.tsx";
import type { Props } from "./settings.tsx";

/** Built-in rulesets to build on. What was stated for one of them goes when it does. */
export function Recipes({ rules, stated }: Props): JSX.Element {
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
    const removals = orphans.map((number) => ({ path: ["define", number] }));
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
