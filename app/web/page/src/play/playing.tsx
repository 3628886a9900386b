// Turns clicks into steps. Any step may be tried: the engine lights what is legal, and rules on the rest.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Mapping, Option, Play } from "../engine/types.ts";
import { Tick } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { endsPhases, record, refusal, tryStep } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { BattlePanel } from "./battle.tsx";
import type { Pointing } from "./board.tsx";
import { Buying, Dealing, Hands } from "./cards.tsx";
import { HouseForm, pointingFor } from "./house_action.tsx";
import type { Filling } from "./house_action.tsx";
import { OrderForm } from "./order.tsx";
import type { Shown } from "./position.ts";
import { Told } from "./timeline.tsx";
import { useFocusOnward } from "./use_focus.ts";

export interface Offer extends Option {
  /** It is legal only once a phase has ended. */
  isLater: boolean;
}

/** The areas that have been clicked, or the house action that is being filled in. */
export interface Picked {
  from?: string;
  to?: string;
  house?: Filling;
}

function offersIn(play: Play): Offer[] {
  const phases = [play.legal, ...(endsPhases.value ? (play.later ?? []) : [])];
  return phases.flatMap((legal, later) => legal?.options.map((option) => ({ ...option, isLater: later > 0 })) ?? []);
}

function litBy(offers: Offer[], areasOf: (offer: Offer) => string[] | undefined): Pointing["lit"] {
  return new Map(
    offers
      .toReversed()
      .flatMap((offer) => (areasOf(offer) ?? []).map((area) => [area, offer.isLater ? "later" : "now"] as const)),
  );
}

function pointingIn(
  { play: { state } }: Shown,
  offers: Offer[],
  picked: Picked,
  pick: (next: Picked) => void,
): Pointing {
  const clear = (): void => pick({});
  if (state.battle !== "none") {
    const lit = litBy(offers, (offer) => (offer.verb === "retreat" ? offer.areas : []));
    return { lit, from: state.battle.from, to: state.battle.to, pick: (to) => pick({ to }), clear };
  }
  const { from, to } = picked;
  if (from !== undefined) {
    const lit = litBy(offers, (offer) => (offer.from === from ? offer.areas : []));
    return { lit, from, to, pick: (area) => pick(area === from ? {} : { from, to: area }), clear };
  }
  // Early in a turn, all that might follow would light the whole board.
  const first = offers.filter((offer) => !offer.isLater && offer.verb !== "use");
  const lit = litBy(first, (offer) => (offer.from === undefined ? offer.areas : [offer.from]));
  const verb = state.phase.startsWith("claim_") ? "claim" : state.phase === "place_centres" ? "build" : null;
  return { lit, pick: (area) => (verb ? tryStep({ [verb]: area }) : pick({ from: area })) };
}

function Ruling(): JSX.Element | null {
  const refused = refusal.value;
  return (
    refused && (
      <div class="ruling" role="status">
        <div class="row">
          <b>{t("ui.refused", { action: refused.action ?? "" })}</b>
          <span class="gap" />
          <button onClick={() => enqueue(() => record(refused.step, true))}>{t("ui.keep-illegal")}</button>
          <button onClick={() => (refusal.value = null)}>{t("ui.close")}</button>
        </div>
        {refused.rulings.map(({ id, text, particulars, source, source_kind, source_notes }) => (
          <div>
            <p>
              <code>{id}</code> {text}
            </p>
            {particulars.length > 0 && <p>{t("ui.here", { particulars: particulars.join("; ") })}</p>}
            <p class="faint">
              {[t("ui.source", { source, meaning: t(`ui.source-of.${source_kind}`) }), ...source_notes].join("; ")}
            </p>
          </div>
        ))}
      </div>
    )
  );
}

/** What needs no area. */
function TurnButtons({
  play,
  table,
  offers,
  pick,
}: Shown & { offers: Offer[]; pick: (next: Picked) => void }): JSX.Element {
  const { phase, battle } = play.state;
  const step = (label: string, wanted: Mapping): JSX.Element => (
    <button onClick={() => tryStep(wanted)}>{label}</button>
  );
  const isTurn = /^(production|movement|combat)$/.test(phase) && battle === "none";
  return (
    <>
      {table.actions.map(({ name, text, takes }) => {
        const offer = offers.find((one) => one.name === name);
        const choose = (): void =>
          takes.length > 0
            ? pick({ house: { name, values: {} } })
            : tryStep({ use: name, by: offer?.by === "none" ? undefined : offer?.by });
        return (
          <button
            class={offer?.due ? "primary" : offer && !offer.isLater ? "lit" : "unlit"}
            title={text}
            onClick={choose}
          >
            {name}
          </button>
        );
      })}
      {phase === "production" && <Buying offer={offers.find((offer) => offer.verb === "buy")} />}
      {(phase === "reinforce" || (isTurn && phase !== "combat")) && step(t(`ui.end.${phase}`), { end: phase })}
      {isTurn && step(t("ui.end.turn"), { end: "turn" })}
    </>
  );
}

export function usePlaying(shown: Shown): { pointing: Pointing; panel: JSX.Element } {
  const { play } = shown;
  const { phase, battle } = play.state;
  // What was picked in one state means nothing in the next.
  const kept = useSignal<{ in: Play | null; picked: Picked }>({ in: null, picked: {} });
  const picked = kept.value.in === play ? kept.value.picked : {};
  function pick(next: Picked): void {
    refusal.value = null;
    kept.value = { in: play, picked: next };
  }
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => (event.key === "Escape" ? pick({}) : undefined);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const offers = offersIn(play);
  const told = play.steps.find(({ step }) => step === play.step && step > 0);
  const { house, from, to } = picked;
  useFocusOnward(from && to, play);
  const fill = (next: Filling): void => pick({ house: next });
  const hint =
    phase.startsWith("claim_") || phase === "place_centres"
      ? "ui.hint.claim"
      : /^(deal|cards|over)$/.test(phase)
        ? null
        : "ui.hint.pick";
  const panel = (
    <>
      <Ruling />
      <div class="row">
        <b class="situation">{phase === "over" ? play.victory : play.situation}</b>
        <span class="gap" />
        {play.legal && phase !== "over" && <TurnButtons {...shown} offers={offers} pick={pick} />}
      </div>
      {house ? (
        <HouseForm {...shown} offers={offers} filling={house} fill={fill} cancel={() => pick({})} />
      ) : battle !== "none" ? (
        <BattlePanel key={play.step} {...shown} battle={battle} offers={offers} retreatTo={to} />
      ) : from !== undefined ? (
        <OrderForm key={`${from} ${to}`} {...shown} offers={offers} from={from} to={to} cancel={() => pick({})} />
      ) : (
        <>
          {phase === "deal" && <Dealing {...shown} />}
          {phase === "cards" && <Hands {...shown} offers={offers} />}
          {hint && play.legal && (
            <div class="row">
              <span class="faint">{t(hint)}</span>
              <span class="gap" />
              {hint === "ui.hint.pick" && (
                <Tick label={t("ui.ends-phases")} on={endsPhases.value} set={(on) => (endsPhases.value = on)} />
              )}
            </div>
          )}
        </>
      )}
      {play.legal?.undecided.map((text) => (
        <p class="faint">{text}</p>
      ))}
      <p class="told" aria-live="polite">
        {told && <Told told={told} />}
      </p>
    </>
  );
  return { pointing: house ? pointingFor(shown, offers, house, fill) : pointingIn(shown, offers, picked, pick), panel };
}
