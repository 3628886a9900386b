import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Select, TextBox, plainPairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { tryStep } from "../work/current.ts";
import { OwnerChip } from "./pieces.tsx";
import type { Offer } from "./playing.tsx";
import { playersOf } from "./position.ts";
import type { Shown } from "./position.ts";

export function Dealing({ table }: Shown): JSX.Element {
  const typed = useSignal<Record<string, string>>({});
  const players = playersOf(table);
  const hands = players.map(({ name }): [string, string | string[]] => [
    name,
    typed.value[name]?.match(/[^\s,;]+/g) ?? "random",
  ]);
  return (
    <div class="row">
      <button class="primary" onClick={() => tryStep({ deal: Object.fromEntries(hands) })}>
        {t("ui.deal")}
      </button>
      {players.map(({ name, label }) => (
        <TextBox
          key={name}
          label={label}
          size={36}
          hint={t("ui.at-random")}
          value={typed.value[name] ?? ""}
          set={(text) => (typed.value = { ...typed.value, [name]: text })}
        />
      ))}
      <p class="faint">{t("ui.deal-about")}</p>{" "}
    </div>
  );
}

export function Hands({ table, offers }: Shown & { offers: Offer[] }): JSX.Element {
  const waiting = offers.filter(({ verb }) => verb === "play");
  return (
    <div class="row">
      {waiting.map(({ by, cards = [] }) => (
        <span key={by} class="row tight" role="group" aria-label={by}>
          <OwnerChip owner={table.owners.find(({ name }) => name === by)} />
          {cards.length <= 8 ? (
            cards.map((card) => (
              <button class="lit" onClick={() => tryStep({ play: { [by]: card } })}>
                {card}
              </button>
            ))
          ) : (
            <Select
              bare
              label={t("ui.card-played")}
              all={plainPairs(cards)}
              chosen=""
              choose={(card) => tryStep({ play: { [by]: card } })}
            />
          )}
        </span>
      ))}
      <button onClick={() => tryStep({ play: "random" })}>{t("ui.play-random")}</button>
    </div>
  );
}

export function Buying({ offer }: { offer: Offer | undefined }): JSX.Element {
  const all: [string, string][] = [["", t("ui.buy")], ["random", t("ui.at-random")], ...plainPairs(offer?.cards ?? [])];
  return <Select bare label={t("ui.buy")} all={all} chosen="" choose={(card) => tryStep({ buy: card })} />;
}
