import { signal } from "@preact/signals";
import type { Recipe, Vocabulary } from "../engine/types.ts";
import { ask } from "./files.ts";
import { reportOf } from "./notice.ts";

export const vocabulary = signal<Vocabulary>({ rulesets: [], phases: [], moves: [], attacks: [] });
export const recipes = signal<Recipe[]>([]);

export async function loadVocabulary(): Promise<void> {
  vocabulary.value = reportOf(await ask("vocabulary"));
}

/** It reads every recipe, so only the form that lists them asks. */
export async function loadRecipes(): Promise<void> {
  recipes.value = reportOf(await ask("recipes")).recipes;
}
