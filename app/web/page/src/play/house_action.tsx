import type { JSX } from "preact";
import type { HouseAction, Mapping } from "../engine/types.ts";
import { Select, TextBox, pairsOf, plainPairs } from "../parts/controls.tsx";
import type { Pairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { tryStep } from "../work/current.ts";
import type { Pointing } from "./board.tsx";
import type { Offer } from "./playing.tsx";
import { playersOf } from "./position.ts";
import type { Shown } from "./position.ts";

/** An action that a ruleset declares, and what has been chosen for it so far. */
export interface Filling {
  name: string;
  values: Record<string, string>;
  by?: string;
}

const actionOf = ({ table }: Shown, { name }: Filling): HouseAction | undefined =>
  table.actions.find((action) => action.name === name);
const offerFor = (offers: Offer[], { name, by }: Filling): Offer | undefined =>
  offers.find((offer) => offer.name === name && offer.by === (by ?? offer.by));

/** Each click fills the next field that takes an area, and after the last, the first again. */
export function pointingFor(shown: Shown, offers: Offer[], filling: Filling, fill: (next: Filling) => void): Pointing {
  const { values } = filling;
  const fields = actionOf(shown, filling)?.takes.flatMap(({ name, kind }) => (kind === "area" ? name : [])) ?? [];
  const open = fields.find((name) => !values[name]);
  const next = open ?? fields[0] ?? "";
  const kept = Object.entries(values).filter(([name]) => open !== undefined || !fields.includes(name));
  return {
    lit: new Map(offerFor(offers, filling)?.fields?.[next]?.map((area) => [String(area), "now"])),
    from: values[fields[0] ?? ""],
    to: values[fields[1] ?? ""],
    pick: (area) => fill({ ...filling, values: { ...Object.fromEntries(kept), [next]: area } }),
  };
}

export function HouseForm(
  props: Shown & { offers: Offer[]; filling: Filling; fill: (next: Filling) => void; cancel: () => void },
): JSX.Element {
  const { table, board, offers, filling, fill } = props;
  const { takes = [], text } = actionOf(props, filling) ?? {};
  const offer = offerFor(offers, filling);
  const takers = [...new Set(offers.flatMap(({ name, by }) => (name === filling.name ? by : [])))];
  const named: Record<string, Pairs> = {
    area: pairsOf(board.areas),
    unit: pairsOf(table.units),
    player: pairsOf(playersOf(table)),
  };
  const legalFor = (field: string): string[] => offer?.fields?.[field]?.map(String) ?? [];
  const valueOf = (field: string): string =>
    filling.values[field] ?? (legalFor(field).length === 1 ? legalFor(field)[0]! : "");
  const use = (fields: Mapping | string): void =>
    tryStep({ use: { [filling.name]: fields }, by: offer?.by === "none" ? undefined : offer?.by });
  return (
    <>
      <div class="row order">
        <b>{filling.name}</b>
        {takers.some((by) => by !== props.play.state.turn && by !== "none") && (
          <Select
            label={t("ui.by")}
            all={plainPairs(takers)}
            chosen={offer?.by ?? ""}
            choose={(by) => fill({ ...filling, by })}
          />
        )}
        {takes.map(({ name, kind }) => {
          const set = (value: string): void => fill({ ...filling, values: { ...filling.values, [name]: value } });
          const legal = legalFor(name);
          const all = named[kind] ?? plainPairs(legal);
          const marked = all.flatMap(([value, label]): Pairs => (legal.includes(value) ? [[value, `✓ ${label}`]] : []));
          return all.length === 0 ? (
            <TextBox label={name} size={8} value={valueOf(name)} set={set} />
          ) : (
            <Select
              label={name}
              all={[...marked, ...all.filter(([value]) => !legal.includes(value))]}
              chosen={valueOf(name)}
              choose={set}
            />
          );
        })}
        <button
          class="primary"
          disabled={takes.some(({ name }) => valueOf(name) === "")}
          onClick={() => use(Object.fromEntries(takes.map(({ name }) => [name, valueOf(name)])))}
        >
          {t("ui.use")}
        </button>
        {offer && <button onClick={() => use("random")}>{t("ui.at-random")}</button>}
        <button onClick={props.cancel}>{t("ui.cancel")}</button>
      </div>
      <p class="faint">{text}</p>
    </>
  );
}
