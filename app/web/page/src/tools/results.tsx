import type { JSX } from "preact";
import type { Difference, Estimate, Found, Json, Lines, Reports, Simulation } from "../engine/types.ts";
import { BarChart, OddsBar, lossesInWords, outcomeTitle } from "../parts/charts.tsx";
import { labelIn, unitsInWords } from "../play/position.ts";
import { decimal, percent, t } from "../words.ts";
import { addFile } from "../work/adding.ts";
import { board, view } from "../work/current.ts";
import { enqueue } from "../work/notice.ts";
import { asYaml, isMapping } from "../work/stated.ts";

const SHARES = /^(finished|half_time_leader_loses|wins_by_seat|wins_by_capital|battle_outcomes)$/;

function OpenFound({ found, title }: { found: Found | null; title: string }): JSX.Element | null {
  return (
    found && (
      <button class="primary" onClick={() => enqueue(() => addFile(title, found.yaml))}>
        {t("ui.open-on-board")}
      </button>
    )
  );
}

export function linesResult({ lines }: Lines, found: Found | null = null): JSX.Element {
  return (
    <>
      <OpenFound found={found} title={t("ui.finding")} />
      {lines.map(({ text, tone, depth }) => (
        <p class={`line ${tone}`} style={{ marginLeft: `${depth / 2}em` }}>
          {text}
        </p>
      ))}
    </>
  );
}

export function oddsResult(odds: Reports["odds"]): JSX.Element {
  const table = view.peek()?.table;
  return (
    <>
      <OddsBar outcomes={odds.outcomes} />
      <p>{lossesInWords(odds)}</p>
      {(["attacker", "defender"] as const).map((side) => (
        <BarChart
          title={t("ui.survivors", { side: t(`side.${side}`) })}
          rows={odds.survivors[side]
            .toSorted((a, b) => b.p - a.p)
            .slice(0, 8)
            .map(({ units, p }) => [
              unitsInWords(table, units) || t("ui.nothing"),
              [{ mean: p, low: null, high: null }],
            ])}
          format={percent}
        />
      ))}
    </>
  );
}

export function attacksResult({ attacks, unsolved, why_none }: Reports["attacks"]): JSX.Element {
  const [table, areas] = [view.peek()?.table, board.peek()?.areas ?? []];
  return (
    <>
      {why_none.map((text) => (
        <p>{text}</p>
      ))}
      {[...attacks, ...unsolved].map((attack) => (
        <section class="attack">
          <b>
            {labelIn(areas, attack.from)} → {labelIn(areas, attack.to)}
          </b>{" "}
          <span class="faint">{t(`attack-kind-title.${attack.kind}`)}</span>
          <p>
            {t("ui.against", {
              attackers: unitsInWords(table, attack.units),
              defenders: unitsInWords(table, attack.defenders),
            })}
          </p>
          {attack.reason ?? [<OddsBar outcomes={attack.outcomes} />, <small>{lossesInWords(attack)}</small>]}
        </section>
      ))}
    </>
  );
}

export function diffResult(
  { parameters, scenarios, undecided, odds, witness }: Difference,
  a: string,
  b: string,
): JSX.Element {
  // A house rule that only one side has needs no spelling out.
  const value = (one: Json, isAlone: boolean): string =>
    one === null ? "–" : isMapping(one) && isAlone ? "✓" : asYaml(one);
  if (parameters.length === 0) return <p>{t("ui.diff.same")}</p>;
  return (
    <>
      <table class="plain">
        <tbody>
          <tr>
            <td />
            <th>A: {a}</th>
            <th>B: {b}</th>
          </tr>
          {parameters.map((change) => (
            <tr>
              <th>{change.key}</th>
              <td>{value(change.a, change.b === null)}</td>
              <td>{value(change.b, change.a === null)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{witness ? t("ui.diff.witness") : t("ui.diff.no-witness")}</p>
      <OpenFound found={witness} title={t("ui.finding")} />
      {scenarios.map((one) => (
        <p>
          {one.name}: <b>{[one.a, one.b].map((status) => t(`status-title.${status}`)).join(" → ")}</b>
        </p>
      ))}
      {undecided.map(({ name }) => (
        <p>{t("ui.diff.undecided", { name })}</p>
      ))}
      {odds.map((shift) => (
        <section class="attack">
          <b>{shift.battle}</b>
          <OddsBar label="A" outcomes={shift.a} />
          <OddsBar label="B" outcomes={shift.b} />
        </section>
      ))}
    </>
  );
}

export function simulationResult(report: Reports["simulate"]): JSX.Element {
  const all = [report, ...(report.against ? [report.against] : [])];
  const byName = ({ figures }: Simulation, topic: string): Record<string, Estimate> => {
    const figure = figures[topic] ?? {};
    return "mean" in figure && "high" in figure ? { "": figure as Estimate } : figure;
  };
  return (
    <>
      <p>
        {report.note} {t("ui.intervals", { games: report.games })}
      </p>
      {all.map(({ rules, stuck, never_took_effect: never }, series) => (
        <p>
          <i class={`key series-${series}`} /> <b>{rules}</b> {stuck > 0 && t("ui.stuck", { count: stuck })}{" "}
          {never.length > 0 && t("ui.never-fired", { rules: never.join(", ") })}
        </p>
      ))}
      {[...new Set(all.flatMap(({ figures }) => Object.keys(figures)))].map((topic) => (
        <BarChart
          title={t(`topic.${topic}`)}
          rows={[...new Set(all.flatMap((one) => Object.keys(byName(one, topic))))].map((name) => [
            topic === "battle_outcomes" ? outcomeTitle(name) : name,
            all.map((one) => byName(one, topic)[name]),
          ])}
          format={SHARES.test(topic) ? percent : decimal}
        />
      ))}
    </>
  );
}
