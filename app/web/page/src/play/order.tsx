import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Counts, Mapping } from "../engine/types.ts";
import { Select } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { vocabulary } from "../work/built_ins.ts";
import { tryStep } from "../work/current.ts";
import { UnitSteppers } from "./pieces.tsx";
import type { Offer } from "./playing.tsx";
import { contentsOf, labelIn, withoutZeros } from "./position.ts";
import type { Shown } from "./position.ts";

/** A verb with its kind. Without one, the engine takes the usual kind for the two terrains. */
interface Way {
  verb: string;
  kind?: string;
  offer?: Offer;
}

const titleOf = ({ verb, kind }: Way): string => t(`ui.way.${verb}${kind ? `-${kind}` : ""}`);

function waysBetween(offers: Offer[], from: string, to: string | undefined): Way[] {
  const { moves, attacks } = vocabulary.value;
  const all: Way[] =
    to === undefined
      ? [{ verb: "produce" }, { verb: "build" }]
      : [
          { verb: "move" },
          { verb: "attack" },
          ...moves.map((kind) => ({ verb: "move", kind })),
          ...attacks.map((kind) => ({ verb: "attack", kind })),
          { verb: "produce" },
        ];
  const reaches = (offer: Offer): boolean | undefined =>
    offer.verb === "build"
      ? offer.areas?.includes(from)
      : offer.from === from && (to === undefined || offer.areas?.includes(to));
  return all.map((way) => ({
    ...way,
    offer: offers.find((offer) => offer.verb === way.verb && offer.kind === way.kind && reaches(offer)),
  }));
}

/** What is to be done in one area, or from one area to another. */
export function OrderForm({
  play: { state },
  table,
  board,
  offers,
  from,
  to,
  cancel,
}: Shown & { offers: Offer[]; from: string; to?: string; cancel: () => void }): JSX.Element {
  const own = contentsOf(state, from);
  const theirs = to === undefined ? "" : contentsOf(state, to).owner;
  const ways = waysBetween(offers, from, to);
  const isSpending = state.phase === "production" || state.phase === "reinforce";
  const isHostile = theirs === "" ? state.phase === "combat" && own.owner === state.turn : theirs !== own.owner;
  const likely = to === undefined ? (own.centre ? "produce" : "build") : isHostile ? "attack" : "move";
  const legal = ways.filter((one) => one.offer).sort((a, b) => offers.indexOf(a.offer!) - offers.indexOf(b.offer!));
  const chosen = useSignal<string | null>(null);
  const edited = useSignal<Counts | null>(null);
  const way =
    ways.find((one) => titleOf(one) === chosen.value) ??
    (to === undefined ? undefined : legal[0]) ??
    ways.find(({ verb }) => verb === likely)!;

  const isProducing = way.verb === "produce";
  const counts = edited.value ?? (isProducing ? {} : (way.offer?.units ?? own.units));
  const units = table.units.filter(
    (unit) => way.verb !== "build" && (isProducing ? to !== undefined || !unit.sea : unit.name in own.units),
  );
  const by = own.owner === "" || own.owner === "neutral" ? undefined : own.owner;
  const some = withoutZeros(counts);
  const body: Mapping = isProducing
    ? { at: from, units: some, to }
    : { from, to, units: own.owner === "" ? undefined : some, kind: way.kind };
  const where = [from, to].flatMap((area) => (area === undefined ? [] : labelIn(board.areas, area))).join(" → ");
  const isAwaitingTarget = to === undefined && !isSpending && own.owner === state.turn;
  return (
    <>
      <div class="row order">
        <b>{where}</b>
        {!isAwaitingTarget && (
          <>
            <Select
              bare
              label={t("ui.action")}
              all={[...new Set([...legal, ...ways])].map((one) => [
                titleOf(one),
                one.offer ? `✓ ${titleOf(one)}` : titleOf(one),
              ])}
              chosen={titleOf(way)}
              choose={(title) => ([chosen.value, edited.value] = [title, null])}
            />
            <UnitSteppers units={units} counts={counts} set={(next) => (edited.value = next)} />
            <button class="primary" onClick={() => tryStep({ [way.verb]: way.verb === "build" ? from : body, by })}>
              {way.offer || !way.kind ? titleOf({ verb: way.verb }) : t("ui.try")}
            </button>
          </>
        )}
        <button onClick={cancel}>{t("ui.cancel")}</button>
      </div>
      <p class="faint">
        {to !== undefined ? way.offer?.summary : isSpending ? t("ui.hint.produce") : t("ui.hint.target")}
      </p>
    </>
  );
}
