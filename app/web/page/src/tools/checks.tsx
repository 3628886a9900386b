import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Job, Mapping, Reports } from "../engine/types.ts";
import { Choices, NumberBox, Select, TextBox, Tick, pairsOf, plainPairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { vocabulary } from "../work/built_ins.ts";
import { board, heading, isStale, moment, path, play } from "../work/current.ts";
import { ask, pathsOf } from "../work/files.ts";
import { enqueue } from "../work/notice.ts";
import { attacksResult, diffResult, linesResult, oddsResult, simulationResult } from "./results.tsx";
import { Task, remarksOf, rulesInUse, tableInUse } from "./task.tsx";
import { VerdictList } from "./verdicts.tsx";

const task = new Task();
const wished = signal("");
const form = signal({
  games: 100,
  players: 4,
  seed: 0,
  condition: "",
  goal: "holds",
  until: "battle",
  focus: "",
  retreats: false,
  worth: 5,
  against: "standard",
});
type Form = typeof form.value;
const setter =
  <Key extends keyof Form>(key: Key) =>
  (value: Form[Key]) =>
    (form.value = { ...form.value, [key]: value });

interface Tool {
  fields: ComponentChildren;
  run(job: Job): Promise<ComponentChildren>;
}

function asking<Name extends keyof Reports>(
  name: Name,
  fields: () => Mapping,
  show: (report: Reports[Name]) => JSX.Element,
): Tool["run"] {
  return async (job) => {
    const reply = await ask(name, fields(), job);
    return [remarksOf(reply), reply.report !== undefined && show(reply.report)];
  };
}

/** Those that suit the open document. */
function tools(): Record<string, Tool> {
  const own = form.value;
  const isScenario = play.value !== undefined;
  const rules = rulesInUse();
  const number = (key: "games" | "players" | "seed" | "worth"): JSX.Element => (
    <NumberBox label={t(`ui.field.${key}`)} value={own[key]} set={setter(key)} />
  );
  const games = [number("games"), !isScenario && number("players"), number("seed")];
  const start = (): Mapping => ({
    ...(isScenario ? moment() : { ...tableInUse(), players: own.players }),
    games: own.games,
    seed: own.seed,
  });
  const condition = (label: string): JSX.Element => (
    <TextBox
      label={label}
      size={30}
      hint={'army(player, "tank") <= 20'}
      value={own.condition}
      set={setter("condition")}
    />
  );
  const rulesets = plainPairs([...pathsOf("ruleset"), ...vocabulary.value.rulesets]);
  const tactics = (): Mapping => ({
    ...moment(),
    retreats: own.retreats,
    worth: own.retreats ? own.worth : 0,
  });
  const scenarioTools: Record<string, Tool> = {
    readings: { fields: null, run: asking("readings", moment, linesResult) },
    odds: {
      fields: [
        <Tick label={t("ui.field.retreats")} on={own.retreats} set={setter("retreats")} />,
        own.retreats && number("worth"),
      ],
      run:
        play.value?.state.phase !== "combat" && play.value?.state.battle === "none"
          ? () => Promise.resolve(<p>{t("ui.odds-need-combat")}</p>)
          : play.value?.state.battle === "none"
            ? asking("attacks", tactics, attacksResult)
            : asking("odds", tactics, oddsResult),
    },
    explore: {
      fields: [
        <Select
          label={t("ui.field.until")}
          all={["battle", "turn", "round"].map((span) => [span, t(`ui.until.${span}`)])}
          chosen={own.until}
          choose={setter("until")}
        />,
        <Select
          label={t("ui.field.focus")}
          all={[["", t("ui.whole-map")], ...pairsOf(board.value?.areas ?? [])]}
          chosen={own.focus}
          choose={setter("focus")}
        />,
        <Select
          bare
          label={t("ui.field.goal")}
          all={["holds", "find"].map((goal) => [goal, t(`ui.goal.${goal}`)])}
          chosen={own.goal}
          choose={setter("goal")}
        />,
        condition(t("ui.field.condition")),
      ],
      run: asking(
        "explore",
        () => ({
          ...moment(),
          until: own.until,
          focus: own.focus,
          [own.goal]: own.condition,
        }),
        (report) => linesResult(report, report.witness),
      ),
    },
  };
  const isRuleset = heading.value?.kind === "ruleset";
  const diff: Tool = {
    fields: <Select label={t("ui.field.against")} all={rulesets} chosen={own.against} choose={setter("against")} />,
    run: asking(
      "diff",
      () => ({ rules, against: own.against, paths: pathsOf("scenario") }),
      (report) => diffResult(report, own.against, rules),
    ),
  };
  return {
    ...(isScenario && scenarioTools),
    fuzz: {
      fields: [games, condition(t("ui.goal.holds"))],
      run: asking(
        "fuzz",
        () => ({ ...start(), holds: [own.condition].filter(Boolean) }),
        (report) => linesResult(report, report.failure),
      ),
    },
    simulate: {
      fields: [games, isRuleset && diff.fields],
      run: asking("simulate", () => ({ ...start(), against: isRuleset ? own.against : "" }), simulationResult),
    },
    ...(rules !== "" && heading.value?.kind !== "map" && { diff }),
    run: {
      fields: null,
      run: asking(
        "run",
        () => ({ paths: pathsOf("scenario") }),
        (report) => <VerdictList verdicts={report.scenarios} />,
      ),
    },
  };
}

export function Checks(): JSX.Element {
  const all = tools();
  const name = wished.value in all ? wished.value : (Object.keys(all)[0] ?? "");
  const titles = Object.fromEntries(Object.keys(all).map((one) => [one, t(`ui.tool.${one}`)]));
  const where = (): string =>
    play.peek() && !/^(run|diff)$/.test(name)
      ? t("ui.file-at-step", { file: path.peek(), step: play.peek()!.step })
      : path.peek();
  const start = (): void => task.start(`${titles[name]}: ${where()}`, (job) => tools()[name]!.run(job));
  return (
    <div class="tools">
      <Choices label={t("ui.checks")} all={titles} chosen={name} choose={(one) => (wished.value = one)} />
      <p>{t(`ui.tool-about.${name}`)}</p>
      <div class="row" key={name}>
        {all[name]?.fields}
        <button class="primary" disabled={isStale.value} onClick={() => enqueue(start)}>
          {t("ui.run")}
        </button>
      </div>
      <task.View />
    </div>
  );
}
