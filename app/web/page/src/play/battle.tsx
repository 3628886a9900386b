import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Battle, Counts, Json, Sides } from "../engine/types.ts";
import { OddsBar, lossesInWords } from "../parts/charts.tsx";
import { Select, Stepper, Tick, pairsOf } from "../parts/controls.tsx";
import { useAnswer } from "../parts/use_answer.ts";
import { t } from "../words.ts";
import { moment, tryStep } from "../work/current.ts";
import { ask } from "../work/files.ts";
import { reportOf } from "../work/notice.ts";
import { Army, OwnerChip, UnitSteppers } from "./pieces.tsx";
import type { Offer } from "./playing.tsx";
import { contentsOf, withoutZeros } from "./position.ts";
import type { Shown } from "./position.ts";

type Side = keyof Sides<unknown>;
type Props = Shown & { battle: Battle; offers: Offer[]; retreatTo: string | undefined };

const SIDES: Side[] = ["attacker", "defender"];
/** More are shown as a number. */
const MOST_DICE_DRAWN = 12;

const ofSide = <T extends string | number>(value: T | Sides<T>, side: Side): T =>
  typeof value === "object" ? value[side] : value;
const armyOf = (battle: Battle, side: Side): Counts => (side === "attacker" ? battle.attackers : battle.defenders);
const playerOf = ({ play: { state }, battle }: Props, side: Side): string =>
  side === "attacker" ? state.turn : contentsOf(state, battle.to).owner;

function Retreat(props: Props): JSX.Element {
  const { table, board, battle, offers, retreatTo } = props;
  const legal = offers.filter(({ verb }) => verb === "retreat");
  const chosen = useSignal<{ side?: Side; to?: string }>({});
  const side = chosen.value.side ?? (retreatTo ? "defender" : "attacker");
  const by = playerOf(props, side);
  const own = legal.filter((offer) => offer.by === by);
  const open = own.flatMap(({ areas }) => areas ?? []);
  const to = chosen.value.to ?? retreatTo ?? open[0];
  return (
    <span class="row tight" role="group" aria-label={t("ui.retreat")}>
      <Select
        label={t("ui.retreat")}
        all={SIDES.map((one) => [one, t(`side.${one}`)])}
        chosen={side}
        choose={(one) => (chosen.value = { side: one as Side })}
      />
      {side === "defender" && to !== undefined && (
        <Select
          label={t("ui.to")}
          all={pairsOf(board.areas.filter(({ name }) => open.includes(name) || name === to))}
          chosen={to}
          choose={(area) => (chosen.value = { side, to: area })}
        />
      )}
      {table.units
        .filter(({ name }) => armyOf(battle, side)[name])
        .map(({ name, label }) => (
          <button
            class={own.some(({ units }) => units?.[name]) ? "lit" : "unlit"}
            onClick={() => tryStep({ retreat: { unit: name, to: side === "defender" ? to : undefined }, by })}
          >
            {label}
          </button>
        ))}
    </span>
  );
}

export function BattlePanel(props: Props): JSX.Element {
  const { play, table, battle } = props;
  const rolling = SIDES.filter((side) => battle.to_roll === side || battle.to_roll === "both");
  const isStrike = /^(shore|antisub|bombard)$/.test(battle.kind);
  const hits = useSignal({ attacker: 0, defender: 0 });
  const kills = useSignal<Sides<Counts> | null>(null);
  const odds = useAnswer(async (job) => reportOf(await ask("odds", moment(), job)), [play]);

  const shot = (side: Side, count: number): Json =>
    kills.value ? { hits: count, kill: withoutZeros(kills.value[side]) } : count;
  const entered = rolling.map((side): [Side, Json] => [side, shot(side, hits.value[side])]);
  const isQuick = rolling.length === 1 && !kills.value && ofSide(battle.dice, rolling[0]!) <= MOST_DICE_DRAWN;

  function dice(side: Side): JSX.Element {
    const count = ofSide(battle.dice, side);
    const enemy = armyOf(battle, side === "attacker" ? "defender" : "attacker");
    const label = t("ui.hits-of", { side: t(`side.${side}`) });
    return (
      <div class="row tight" role="group" aria-label={label}>
        <span class="dice">{t("ui.dice", { count, chance: ofSide(battle.hit_chance, side) })}</span>
        {isQuick ? (
          Array.from({ length: count + 1 }, (_, number) => (
            <button class="die" onClick={() => tryStep({ roll: number })}>
              {number}
            </button>
          ))
        ) : (
          <Stepper
            label={label}
            value={hits.value[side]}
            set={(number) => (hits.value = { ...hits.value, [side]: number })}
          >
            {null}
          </Stepper>
        )}
        {kills.value && (
          <UnitSteppers
            units={table.units.filter(({ name }) => enemy[name])}
            counts={kills.value[side]}
            set={(counts) => (kills.value = { ...kills.value!, [side]: counts })}
          />
        )}
      </div>
    );
  }

  return (
    <div class="battle">
      <div>
        {SIDES.map((side) => (
          <div class="row">
            <OwnerChip owner={table.owners.find(({ name }) => name === playerOf(props, side))} />
            <Army table={table} counts={armyOf(battle, side)} />
            {rolling.includes(side) && dice(side)}
          </div>
        ))}
        <div class="row">
          {!isQuick && (
            <button
              class="primary"
              onClick={() => tryStep({ roll: entered.length > 1 ? Object.fromEntries(entered) : entered[0]?.[1] })}
            >
              {t("ui.enter-roll")}
            </button>
          )}
          <button class={isQuick ? "primary" : ""} onClick={() => tryStep({ roll: "random" })}>
            {t("ui.throw")}
          </button>
          <Tick
            label={t("ui.choose-losses")}
            on={kills.value !== null}
            set={(on) => (kills.value = on ? { attacker: {}, defender: {} } : null)}
          />
          {!isStrike && <Retreat key={props.retreatTo} {...props} />}
        </div>
      </div>
      <div>
        <p>
          <b>{t(`attack-kind-title.${battle.kind}`)}</b>
          <br />
          {!isStrike && table.ceasefire > 0 && t("ui.ceasefire-count", { count: battle.misses, of: table.ceasefire })}
        </p>
        {odds.value ? (
          isStrike ? (
            <p>{lossesInWords(odds.value)}</p>
          ) : (
            <OddsBar outcomes={odds.value.outcomes} />
          )
        ) : (
          <p class="faint">{odds.error ?? t("ui.working")}</p>
        )}
        {odds.value && !isStrike && <small>{t("ui.odds-basis")}</small>}
      </div>
    </div>
  );
}
