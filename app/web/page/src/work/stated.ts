// Reads what a document states, which may be in any letter case, and with a lone word for a list of one.
import type { Json, Mapping } from "../engine/types.ts";

export const isMapping = (value: Json | undefined): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const textOf = (value: Json | undefined): string =>
  value === undefined || typeof value === "object" ? "" : String(value);

export const isNamed = (value: Json | undefined, name: string): boolean =>
  textOf(value).toLowerCase() === name.toLowerCase();

export function valueAt(root: Json | undefined, path: string[]): Json | undefined {
  return path.reduce(
    (value, key) => (isMapping(value) ? Object.entries(value).find(([own]) => isNamed(own, key))?.[1] : undefined),
    root,
  );
}

export function listAt(root: Json | undefined, path: string[]): string[] {
  const value = valueAt(root, path);
  return (Array.isArray(value) ? value : [value]).map(textOf).filter((text) => text !== "");
}

/** `value` below the keys of `path`. */
export const nested = (path: string[], value: Json): Json =>
  path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value);

/** On one line, to be read and not parsed. */
export function asYaml(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(asYaml).join(", ")}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${asYaml(inner)}`)
    .join(", ")}}`;
}
