import type { JSX } from "preact";
import type { Counts, Estimate, Odds } from "../engine/types.ts";
import { decimal, percent, t } from "../words.ts";

export const outcomeTitle = (outcome: string): string => t(`outcome-title.${outcome === "endless" ? "none" : outcome}`);

export const lossesInWords = ({ expected_loss: { attacker, defender } }: Odds): string =>
  t("ui.losses", { attacker: decimal(attacker), defender: decimal(defender) });

/** How a battle may end, as one bar and its key. */
export function OddsBar({ outcomes, label }: { outcomes: Counts; label?: string }): JSX.Element {
  const possible = Object.entries(outcomes).filter(([, share]) => share > 0);
  // Beside a tiny chance, the other rounds to 1, and is still not certain.
  const most = possible.length > 1 ? 0.9999 : 1;
  return (
    <div class="odds">
      <div class="bar">
        {possible.map(([outcome, share]) => (
          <i class={outcome} style={{ flexGrow: share }} />
        ))}
      </div>
      <p>
        {label && <b>{label} </b>}
        {possible.map(([outcome, share]) => (
          <span>
            <i class={outcome} /> {outcomeTitle(outcome)} <b>{percent(Math.min(share, most))}</b>{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

/** A bar for each estimate of a row, all on one scale, with a line over each for its interval. */
export function BarChart(props: {
  title: string;
  rows: [string, (Estimate | undefined)[]][];
  format: (value: number) => string;
}): JSX.Element {
  const most = Math.max(...props.rows.flatMap(([, all]) => all.map((one) => one?.high ?? one?.mean ?? 0))) || 1;
  const length = (value: number): string => `${(100 * Math.max(value, 0)) / most}%`;
  return (
    <table class="chart">
      <caption>{props.title}</caption>
      <tbody>
        {props.rows.flatMap(([name, estimates]) =>
          estimates.map((one, series) => (
            <tr>
              <th>{series === 0 && name}</th>
              <td>
                <i class={`series-${series}`} style={{ width: length(one?.mean ?? 0) }} />
                {one?.low != null && one.high !== null && (
                  <u
                    title={`${props.format(one.low)} – ${props.format(one.high)}`}
                    style={{ left: length(one.low), width: length(one.high - Math.max(one.low, 0)) }}
                  />
                )}
              </td>
              <td>{one?.mean == null ? "–" : props.format(one.mean)}</td>
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}
