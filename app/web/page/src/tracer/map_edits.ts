// Changes to a map's text, each as small as it can be, so that comments stay.
import type { Edit, Mapping, Plan, Point } from "../engine/types.ts";
import { isMapping, isNamed, listAt, valueAt } from "../work/stated.ts";

/** Under these, an area is a key. */
const BY_AREA = ["links", "adjacent_capitals", "positions", "labels", "outlines"];

export function listEdits(stated: Mapping, path: string[], name: string, isWanted: boolean): Edit[] {
  const names = listAt(stated, path);
  const at = names.findIndex((one) => isNamed(one, name));
  if (isWanted === at >= 0) return [];
  if (isWanted)
    return [
      Array.isArray(valueAt(stated, path))
        ? { path: [...path, String(names.length)], insert: name }
        : { path, set: [...names, name] },
    ];
  return [
    names.length > 1
      ? { path: [...path, String(at)] }
      : path[0] === "land" || path.length > 1
        ? { path, set: [] }
        : { path },
  ];
}

/** An area is in at most one of the two lists. */
export function markEdits(stated: Mapping, name: string, list: string, other: string, isWanted: boolean): Edit[] {
  return [...listEdits(stated, [list], name, isWanted), ...(isWanted ? listEdits(stated, [other], name, false) : [])];
}

export function linkEdits(stated: Mapping, one: string, other: string, isWanted: boolean): Edit[] {
  return [
    ...listEdits(stated, ["links", one], other, isWanted),
    ...(isWanted ? [] : listEdits(stated, ["links", other], one, false)),
  ];
}

/** A map that has no positions yet is given all of them, so that the rest stay where they are shown. */
export function positionEdits(
  stated: Mapping,
  plan: Plan | undefined,
  name: string,
  place: Point,
  grain: number,
): Edit[] {
  const rounded = (value: number): number => Number(value.toFixed(Math.max(0, Math.ceil(-Math.log10(grain)))));
  const edit = (area: string, { x, y }: Point): Edit => ({
    path: ["positions", area],
    set: [rounded(x), rounded(stated.image ? y : -y)],
  });
  const others = plan?.placed === false ? plan.areas.filter((area) => area.name !== name) : [];
  return [...others.map((area) => edit(area.name, area)), edit(name, place)];
}

/** Renames an area wherever it stands, or with null takes it out. */
export function renameEdits(stated: Mapping, name: string, next: string | null): Edit[] {
  const keysOf = (key: string): string[][] =>
    Object.keys(isMapping(stated[key]) ? stated[key] : {}).map((inner) => [key, inner]);
  const lists = [["land"], ["sea"], ["capitals"], ["vk"], ...["links", "adjacent_capitals", "groups"].flatMap(keysOf)];
  const inLists = lists.flatMap((path): Edit[] => {
    const at = listAt(stated, path).findIndex((one) => isNamed(one, name));
    if (next === null || at < 0) return listEdits(stated, path, name, false);
    return [{ path: Array.isArray(valueAt(stated, path)) ? [...path, String(at)] : path, set: next }];
  });
  const asKeys = BY_AREA.flatMap((key): Edit[] =>
    valueAt(stated, [key, name]) === undefined ? [] : [{ path: [key, name], rename: next ?? undefined }],
  );
  return [...inLists, ...asKeys];
}
