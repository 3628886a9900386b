// Keys and keywords come from the JSON Schema, and names and rule IDs from the document as the engine last read it.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import type { Board, Schema, View } from "../engine/types.ts";
import { language } from "../words.ts";
import { ask } from "../work/files.ts";

interface Known {
  view: View | null;
  board: Board | null;
}

const WORD = /[\p{L}\p{N}_.-]*$/u;
const KEYS_OF_AREAS = /^(from|to|at|claim|build|board|area|links|positions|labels|outlines|capitals|vk|groups)$/;
const KEYS_OF_UNITS = /^(units?|kill|attackers|defenders|shielded_by|\w+_units)$/;

const schemas = new Map<string, Schema>();

/** The keys that lead to the end of `before`. It reads loosely, since text that is being typed is seldom valid. */
export function placeOf(before: string): { keys: string[]; wantsKey: boolean } {
  // A bracket has no column.
  const open: { key?: string; column?: number; isList?: boolean }[] = [];
  const lines = before.slice(Math.max(before.lastIndexOf("\n---"), 0)).split("\n");
  let wantsKey = true;
  for (const [number, line] of lines.entries()) {
    const bare = line.replace(/(^|\s)#.*/, "");
    const column = /^[ -]*/.exec(bare)![0].length;
    if (bare.trim() === "" && number < lines.length - 1) continue;
    if (open.every((level) => level.column !== undefined)) {
      while ((open.at(-1)?.column ?? -1) >= column) open.pop();
      wantsKey = true;
    }
    for (const [token, key] of bare.slice(column).matchAll(/"[^"]*"|([^\s{}[\],:][^{}[\],:]*):(?=\s|$)|[{}[\],]/g)) {
      const top = open.at(-1);
      if (key !== undefined) {
        if (top && top.column === undefined) top.key = key;
        else open.push({ key, column });
        wantsKey = false;
      } else if (token === "{" || token === "[") {
        open.push({ isList: token === "[" });
        wantsKey = token === "{";
      } else if (top && top.column === undefined && token === ",") {
        top.key = undefined;
        wantsKey = !top.isList;
      } else if (top && top.column === undefined && (token === "}" || token === "]")) {
        open.pop();
        wantsKey = false;
      }
    }
  }
  return { keys: open.flatMap((level) => level.key?.toLowerCase() ?? []), wantsKey };
}

/** All that a schema may be, with a list standing for its items. */
function formsOf(schema: Schema | boolean | undefined, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (typeof schema !== "object" || seen.has(schema)) return [];
  seen.add(schema);
  const named = root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  const parts = [named, schema.items, schema.then, schema.else, schema.anyOf, schema.allOf, schema.oneOf].flat();
  return [schema, ...parts.flatMap((part) => formsOf(part, root, seen))];
}

function namesFor(keys: string[], { view, board }: Known): string[] {
  const key = keys.at(-1) ?? "";
  const names = (all: { name: string }[] = []): string[] => all.map(({ name }) => name);
  const units = [...names(view?.table?.units), ...Object.keys(view?.ruleset?.units ?? {})];
  const areas = names(view?.plan?.areas ?? (view?.table && board?.areas));
  if (key === "illegal") return view?.table?.rules ?? [];
  if (key === "use") return names(view?.table?.actions);
  if (key === "counters") return names(view?.table?.counters);
  if (KEYS_OF_UNITS.test(key) || keys.at(-2) === "board") return units;
  if (view?.plan || KEYS_OF_AREAS.test(key) || keys.at(-2) === "capitals") return areas;
  return names(view?.table?.owners);
}

async function complete(context: CompletionContext, known: Known): Promise<CompletionResult | null> {
  const word = context.matchBefore(WORD);
  const line = context.state.doc.lineAt(context.pos);
  if (
    !word ||
    (word.from === word.to && !context.explicit) ||
    /(^|\s)#/.test(line.text.slice(0, context.pos - line.from))
  )
    return null;
  if (word.text.startsWith("-")) return null;
  const code = language.peek();
  if (!schemas.has(code)) schemas.set(code, JSON.parse((await ask("schema")).report ?? "{}") as Schema);
  const root = schemas.get(code) ?? {};
  const { keys, wantsKey } = placeOf(context.state.sliceDoc(0, word.from));
  const kind = known.view?.documents[known.view.index]?.kind;
  let forms = formsOf(root.definitions?.[kind ?? ""] ?? root, root);
  for (const key of keys)
    forms = forms.flatMap((form) => formsOf(form.properties?.[key] ?? form.additionalProperties, root));

  const options = new Map<string, Completion>();
  const offer = (label: string, info?: string): void =>
    void options.set(label, { label, info, apply: wantsKey ? `${label}: ` : label });
  const takesName = (form: Schema): boolean =>
    wantsKey
      ? typeof form.additionalProperties === "object"
      : form === root.definitions?.name || keys.at(-1) === "illegal";
  if (keys.length > 0 && forms.some(takesName)) namesFor(keys, known).forEach((name) => offer(name));
  for (const form of forms) {
    if (wantsKey) Object.entries(form.properties ?? {}).forEach(([key, { description }]) => offer(key, description));
    else [form.const, ...(form.enum ?? [])].forEach((value) => typeof value === "string" && offer(value));
  }
  return { from: word.from, options: [...options.values()], validFor: new RegExp(`^${WORD.source}`, "u") };
}

export function completion(known: () => Known): Extension {
  return yamlLanguage.data.of({ autocomplete: (context: CompletionContext) => complete(context, known()) });
}
