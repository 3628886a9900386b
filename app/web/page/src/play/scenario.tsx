import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Choices } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { LAST_STEP, change, goTo, view } from "../work/current.ts";
import { BoardView } from "./board.tsx";
import { useBrush } from "./brush.tsx";
import { Numbers, placeInGiven, placeInSet } from "./correcting.tsx";
import { OwnerChip } from "./pieces.tsx";
import { Pin } from "./pin.tsx";
import { usePlaying } from "./playing.tsx";
import { playersOf } from "./position.ts";
import type { Shown } from "./position.ts";
import { SetupForm } from "./setup.tsx";
import { Timeline } from "./timeline.tsx";

function Scores({ play: { state }, table }: Shown): JSX.Element {
  return (
    <ol class="scores">
      {state.order.map((player) => (
        <li aria-current={player === state.turn}>
          <OwnerChip owner={playersOf(table).find(({ name }) => name === player)} />
          <b>{t("ui.vp-count", { count: state.vp[player] ?? 0 })}</b>
          {state.cards[player] !== "none" && <span title={t("ui.card-played")}>{state.cards[player]}</span>}
        </li>
      ))}
    </ol>
  );
}

export function Scenario(shown: Shown): JSX.Element {
  const { play } = shown;
  const stated = view.value?.stated ?? {};
  const isEmpty =
    play.lines.length === 0 && "given" in stated && Object.values(play.state.board).every((area) => area === "free");
  const wished = useSignal(isEmpty ? "setup" : "play");
  const mode = wished.value === "setup" && play.step > 0 ? "play" : wished.value;
  const playing = usePlaying(shown);
  const brush = useBrush(shown, mode === "setup" ? placeInGiven : placeInSet);
  const hasBrush = mode === "correct" || (mode === "setup" && "given" in stated);
  const failsAtEnd = "expect" in stated && play.playable === play.lines.length && play.legal !== undefined;
  const panels: Record<string, ComponentChildren> = {
    play: playing.panel,
    setup: [hasBrush && brush.panel, <SetupForm {...shown} />],
    correct: [<p class="faint">{t("ui.correct-about")}</p>, brush.panel, <Numbers {...shown} place={placeInSet} />],
    pin: <Pin key={play.step} {...shown} done={() => (wished.value = "play")} />,
  };
  function choose(next: string): void {
    if (next === "setup") goTo(0);
    else if (mode === "setup") goTo(LAST_STEP);
    wished.value = next;
  }
  const modes = {
    setup: t("ui.mode.setup"),
    play: t("ui.mode.play"),
    correct: t("ui.mode.correct"),
    pin: t("ui.mode.pin"),
  };
  return (
    <div class="scenario">
      <div class="table-top">
        <Scores {...shown} />
        <BoardView
          {...shown}
          pointing={mode === "play" ? playing.pointing : hasBrush ? brush.pointing : { pick: () => undefined }}
        />
      </div>
      <div class="row controls">
        <Choices label={t("ui.mode")} all={modes} chosen={mode} choose={choose} />
        <Timeline play={play} />
      </div>
      <div class={`panel ${mode}`} key={mode}>
        {play.failure && (
          <p class="failure" role="status">
            <b>{t("ui.fails-at", { step: play.failure.step })}</b> {play.failure.message}{" "}
            {failsAtEnd && <button onClick={() => change({ path: ["expect"] })}>{t("ui.drop-expect")}</button>}
          </p>
        )}
        {panels[mode]}
      </div>
    </div>
  );
}
