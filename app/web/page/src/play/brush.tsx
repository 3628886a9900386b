import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Json } from "../engine/types.ts";
import { Choices, Tick } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { play } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import type { Pointing } from "./board.tsx";
import type { Place } from "./correcting.tsx";
import { CENTRE_PATH, OwnerChip, UnitIcon } from "./pieces.tsx";
import { contentsOf, withoutZeros } from "./position.ts";
import type { Contents, Shown } from "./position.ts";

/** `piece` is a unit, or else `centre` or `free`, which no unit may be called. */
function painted({ owner, units, centre }: Contents, painter: string, piece: string, takesAway: boolean): Json {
  const next = piece === "free" ? { units: {}, centre: false } : { units: { ...units }, centre };
  if (piece === "centre") next.centre = !centre && !takesAway;
  else if (piece !== "free") {
    // One area has one owner, so another's pieces make way.
    if (!takesAway && owner !== painter) [next.units, owner] = [{}, painter];
    next.units = withoutZeros({ ...next.units, [piece]: (next.units[piece] ?? 0) + (takesAway ? -1 : 1) });
  }
  const isHeld = Object.keys(next.units).length > 0;
  return isHeld || next.centre
    ? { ...(isHeld && { owner, ...next.units }), ...((centre || next.centre) && { centre: next.centre }) }
    : "free";
}

/** Puts pieces down, or takes them away, one with each click. */
export function useBrush({ table }: Shown, place: Place): { pointing: Pointing; panel: JSX.Element } {
  const wishedOwner = useSignal("");
  const wishedPiece = useSignal("");
  const takesAway = useSignal(false);
  const owners = Object.fromEntries(table.owners.map((owner) => [owner.name, <OwnerChip owner={owner} />]));
  const pieces = {
    ...Object.fromEntries(table.units.map((unit) => [unit.name, [<UnitIcon unit={unit} />, unit.label]])),
    centre: [
      <svg class="icon" viewBox="-8 -8 16 16">
        <path d={CENTRE_PATH} />
      </svg>,
      t("ui.centre"),
    ],
    free: t("ui.clear-area"),
  };
  const owner = wishedOwner.value in owners ? wishedOwner.value : (table.owners[0]?.name ?? "");
  const piece = wishedPiece.value in pieces ? wishedPiece.value : (table.units[0]?.name ?? "");
  const isTaking = takesAway.value;
  const pick = (area: string): void =>
    enqueue(() => place(["board", area], painted(contentsOf(play.peek()!.state, area), owner, piece, isTaking)));
  const panel = (
    <div class="row">
      <Choices label={t("ui.owner")} all={owners} chosen={owner} choose={(name) => (wishedOwner.value = name)} />
      <Choices label={t("ui.piece")} all={pieces} chosen={piece} choose={(name) => (wishedPiece.value = name)} />
      <Tick label={t("ui.take-away")} on={isTaking} set={(on) => (takesAway.value = on)} />
      <span class="faint">{t("ui.brush-hint")}</span>
    </div>
  );
  return { pointing: { pick }, panel };
}
