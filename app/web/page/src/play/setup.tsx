import type { JSX } from "preact";
import type { Edit, Kind } from "../engine/types.ts";
import { NumberBox, Select, TextBox, pairsOf, plainPairs } from "../parts/controls.tsx";
import type { Pairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { vocabulary } from "../work/built_ins.ts";
import { change, edit, path, view } from "../work/current.ts";
import { pathsOf } from "../work/files.ts";
import { enqueue, notice, offer } from "../work/notice.ts";
import { relativePath } from "../work/paths.ts";
import { isMapping, textOf, valueAt } from "../work/stated.ts";
import { ALLOWANCES, Numbers, placeInGiven } from "./correcting.tsx";
import { playersOf } from "./position.ts";
import type { Shown } from "./position.ts";

/** The edits that take out those of `paths` that the document has. */
const removals = (paths: string[][]): Edit[] =>
  paths.filter((keys) => valueAt(view.peek()?.stated, keys) !== undefined).map((keys) => ({ path: keys }));

/** The pieces and steps may name what a new map, ruleset or table lacks. Then the user is asked whether to drop them. */
function changeTable(key: string, value: string | string[], hasSteps: boolean): void {
  const own = { path: [key], set: value };
  const given = Object.keys(valueAt(view.peek()?.stated, ["given"]) ?? {}).filter(
    (name) => !/^(phase|round)$/i.test(name),
  );
  const dropped = [
    ...removals([...given.map((name) => ["given", name]), ["expect"], ["colours"]]),
    ...(hasSteps ? [{ path: ["steps"] }] : []),
  ];
  enqueue(() =>
    edit([own], 0).catch((error: Error) => {
      const choices =
        dropped.length > 0 ? [{ label: t("ui.start-afresh"), choose: () => change(...dropped, own) }] : [];
      notice.value = { text: error.message.split("\n")[0] ?? "", bad: true, choices };
    }),
  );
}

function changePhase(phase: string): void {
  const misfits = [
    ...Object.values(ALLOWANCES),
    ...(/^(cards|claim_capital)$/.test(phase) ? ["turn", "cards"] : []),
    ...(/^(reinforce|claim_capital)$/.test(phase) ? ["round"] : []),
  ];
  if (phase === "deal")
    offer(t("ui.loses-position"), t("ui.start-afresh"), () =>
      change(...removals([["given"], ["expect"]]), { path: ["steps"] }),
    );
  else
    change({ path: ["given", "phase"], set: phase }, ...removals([...new Set(misfits)].map((key) => ["given", key])));
}

export function SetupForm(shown: Shown): JSX.Element {
  const { state, lines } = shown.play;
  const stated = view.value?.stated;
  const players = playersOf(shown.table);
  const phase = textOf(valueAt(stated, ["given", "phase"])).toLowerCase() || "deal";
  const source = (key: string, kind: Kind, label: string, builtIn: string[]): JSX.Element => {
    const files = pathsOf(kind).map((file) => relativePath(path.value, file));
    const isInPlace = isMapping(stated?.[key]);
    const all: Pairs = [
      ...(isInPlace ? [["", t("ui.in-this-file")] as [string, string]] : []),
      ...plainPairs([...files, ...builtIn]),
    ];
    const chosen = isInPlace ? "" : textOf(stated?.[key]) || (builtIn[0] ?? "");
    const use = (name: string): void => changeTable(key, name, lines.length > 0);
    const choose = (name: string): void =>
      isInPlace ? offer(t("ui.loses-own"), t("ui.editor.replace"), () => use(name)) : use(name);
    return <Select label={label} all={all} chosen={chosen} choose={choose} />;
  };
  const rulesets = ["standard", ...vocabulary.value.rulesets.filter((name) => name !== "standard")];
  const phases = ["deal", ...vocabulary.value.phases].map((name): [string, string] => [name, t(`phase-title.${name}`)]);
  return (
    <>
      <div class="row">
        {source("map", "map", t("ui.map"), ["world"])}
        {source("rules", "ruleset", t("ui.rules"), rulesets)}
        <TextBox
          label={t("ui.players")}
          size={24}
          value={players.map(({ name }) => name).join(", ")}
          set={(text) =>
            changeTable(
              "players",
              text
                .split(text.includes(",") ? "," : " ")
                .map((name) => name.trim())
                .filter(Boolean),
              lines.length > 0,
            )
          }
        />
        <Select label={t("ui.starts-in")} all={phases} chosen={phase} choose={changePhase} />
        {state.round > 0 && (
          <NumberBox
            label={t("ui.round")}
            value={state.round}
            set={(round) => change({ path: ["given", "round"], set: round })}
          />
        )}
        {phase in ALLOWANCES && (
          <Select
            label={t("ui.turn")}
            all={pairsOf(players)}
            chosen={state.turn}
            choose={(turn) => change({ path: ["given", "turn"], set: turn })}
          />
        )}
      </div>
      {phase !== "deal" && <Numbers {...shown} place={placeInGiven} />}
    </>
  );
}
