// States what is so, with no rule asked: in `given` for the start, or in a `set` step later.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Json, Mapping } from "../engine/types.ts";
import { NumberBox, Select, pairsOf } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { edit, play, record, view } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { isMapping, nested, valueAt } from "../work/stated.ts";
import { playersOf } from "./position.ts";
import type { Shown } from "./position.ts";

export type Place = (path: string[], value: Json) => Promise<void>;

export const placeInGiven: Place = (keys, value) => {
  const path = ["given", ...keys];
  const old = valueAt(view.peek()?.stated, path);
  if (!isMapping(old) || !isMapping(value)) return edit([value === "free" ? { path } : { path, set: value }], 0);
  // Key by key, so that each keeps its line and its comment.
  const changed = Object.entries(value).filter(([key, inner]) => valueAt(old, [key]) !== inner);
  const gone = Object.keys(old).filter((key) => valueAt(value, [key]) === undefined);
  return edit(
    [...changed.map(([key, set]) => ({ path: [...path, key], set })), ...gone.map((key) => ({ path: [...path, key] }))],
    0,
  );
};

/** Corrections in a row share one step. */
export const placeInSet: Place = (path, value) => {
  const { sets, step } = play.peek()!;
  return sets
    ? edit([{ path: ["steps", String(step - 1), "set", ...path], set: value }])
    : record(nested(["set", ...path], value) as Mapping);
};

export const ALLOWANCES = {
  reinforce: "points",
  production: "points",
  movement: "moves_left",
  combat: "attacks_left",
} as const;

function CounterBox({
  play: { state },
  table,
  board,
  place,
  counter,
}: Shown & { place: Place; counter: Shown["table"]["counters"][0] }): JSX.Element {
  const chosen = useSignal<Record<number, string>>({});
  const lists = counter.per.map((per) =>
    pairsOf(per === "area" ? board.areas : per === "unit" ? table.units : playersOf(table)),
  );
  const path = [counter.name, ...lists.map((list, index) => chosen.value[index] ?? list[0]?.[0] ?? "")];
  return (
    <span class="row tight">
      {counter.label}
      {lists.map((all, index) => (
        <Select
          bare
          label={counter.label}
          all={all}
          chosen={path[index + 1] ?? ""}
          choose={(name) => (chosen.value = { ...chosen.value, [index]: name })}
        />
      ))}
      <NumberBox
        bare
        label={counter.label}
        value={Number(valueAt(state.counters, path) ?? counter.start)}
        set={(value) => enqueue(() => place(["counters", ...path], value))}
      />
    </span>
  );
}

/** The VP, what is left to spend, and the counters. */
export function Numbers(props: Shown & { place: Place }): JSX.Element {
  const { state } = props.play;
  const allowance = ALLOWANCES[state.phase as keyof typeof ALLOWANCES] as
    (typeof ALLOWANCES)["combat" | "movement" | "production"] | undefined;
  const setter =
    (...path: string[]) =>
    (value: number) =>
      enqueue(() => props.place(path, value));
  return (
    <div class="row">
      {playersOf(props.table).map(({ name, label }) => (
        <NumberBox
          key={name}
          label={t("ui.vp-of", { player: label })}
          value={state.vp[name] ?? 0}
          set={setter("vp", name)}
        />
      ))}
      {allowance && (
        <NumberBox label={t(`ui.allowance.${allowance}`)} value={state[allowance]} set={setter(allowance)} />
      )}
      {props.table.counters.map((counter) => (
        <CounterBox key={counter.name} {...props} counter={counter} />
      ))}
    </div>
  );
}
