// Reads a state. No rule is here: what is legal, the engine says.
import type { Board, Counts, Named, Play, State, Table } from "../engine/types.ts";
import { textOf } from "../work/stated.ts";

/** All that is shown of a scenario. */
export interface Shown {
  play: Play;
  table: Table;
  board: Board;
}

export interface Contents {
  /** Empty for a free area. */
  owner: string;
  units: Counts;
  centre: boolean;
}

export function contentsOf(state: State, area: string): Contents {
  const entry = Object.hasOwn(state.board, area) ? state.board[area] : undefined;
  const { owner, centre, ...units } = typeof entry === "object" ? entry : {};
  return { owner: textOf(owner), units: units as Counts, centre: centre === true };
}

export const withoutZeros = (counts: Counts): Counts =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
export const labelIn = (all: Named[], name: string): string => all.find((one) => one.name === name)?.label ?? name;
export const playersOf = (table: Table): Table["owners"] => table.owners.slice(0, -1);

export const unitsInWords = (table: Table | undefined, counts: Counts): string =>
  Object.entries(counts)
    .map(([unit, count]) => `${count} × ${labelIn(table?.units ?? [], unit)}`)
    .join(", ");
