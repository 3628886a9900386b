import { effect, signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

const wished = [new URLSearchParams(location.search).get("lang"), recall("language"), ...navigator.languages];

export const languages = Object.keys(CATALOGUES);
export const language = signal(
  wished.map((code) => code?.split("-")[0] ?? "").find((code) => languages.includes(code)) ?? "en",
);

effect(() => {
  document.documentElement.lang = language.value;
});

export function chooseLanguage(code: string): void {
  language.value = code;
  remember("language", code);
}

/** An entry of words/*.po. Only plain placeholders are filled in. */
export function t(id: string, values: Record<string, string | number> = {}): string {
  const text = CATALOGUES[language.value]?.[id] ?? CATALOGUES.en?.[id] ?? id;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function decimal(value: number, digits = 1): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: digits });
}

/** What is possible is never shown as 0%, nor what is not certain as 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return `<${decimal(0.1)}%`;
  if (share < 1 - 1e-12 && share > 0.9995) return `>${decimal(99.9)}%`;
  return `${decimal(100 * share)}%`;
}
