// The questions of app/web/questions.cpp, and their reports.

export type Json = string | number | boolean | null | Json[] | Mapping;
export interface Mapping {
  [key: string]: Json | undefined;
}
export type Counts = Record<string, number>;
export type Kind = "scenario" | "ruleset" | "map";
export interface Sides<T> {
  attacker: T;
  defender: T;
}

interface Place {
  line: number;
  column: number;
}
export interface Diagnostic extends Place {
  file: string;
  message: string;
  range: { start: Place; end: Place } | null;
}

export interface Reply<Report> {
  conclusion: "held" | "failed" | "bad-input" | "cancelled" | "fault";
  errors: Diagnostic[];
  warnings: Diagnostic[];
  notes: string[];
  report?: Report;
}

export interface Progress {
  what: string;
  done: number;
  total: number;
}

/** A question that may take long. */
export interface Job {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Engine {
  /** The folder that is served. Null in the browser, which has only drafts. */
  folder: string | null;
  /** JSON for JSON. Rejects if there is no answer, or if the job is cancelled. */
  send(question: string, job?: Job): Promise<string>;
}

/** With no `set`, `insert` or `rename`, it removes `count` items, or a key, and a parent that is left empty. */
export interface Edit {
  path: string[];
  set?: Json;
  insert?: Json;
  rename?: string;
  count?: number;
}

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
export interface Drawing {
  width: number;
  height: number;
  letter: string;
  shapes: ({ d: string; fill: string; stroke: string; width: number; dashed: boolean } | (Box & { href: string }))[];
}
export interface Named {
  name: string;
  label: string;
}
export interface Area extends Named, Point {
  sea: boolean;
  capital: boolean;
  vk: boolean;
  links: string[];
}
export interface Board {
  key: string;
  backdrop: Drawing;
  areas: Area[];
  /** The two ends of a link round the back of the world share a number. */
  tags: (Point & { number: number })[];
}
export interface Owner extends Named {
  fill: string;
  ink: string;
}
export interface Unit extends Named {
  sea: boolean;
  icon: Drawing;
}
export interface HouseAction {
  name: string;
  text: string;
  takes: { name: string; kind: string }[];
}
export interface Table {
  /** The players, and then `neutral`. */
  owners: Owner[];
  units: Unit[];
  counters: (Named & { per: string[]; start: number })[];
  rules: string[];
  actions: HouseAction[];
  ceasefire: number;
}

/** A family of legal actions, as from `dustcheck legal`. */
export interface Option {
  verb: string;
  by: string;
  step: string;
  summary: string;
  kind?: string;
  from?: string;
  areas?: string[];
  units?: Counts;
  most?: number;
  cards?: string[];
  name?: string;
  due?: boolean;
  fields?: Record<string, (string | number)[]>;
}
export interface Legal {
  phase: string;
  turn: string;
  options: Option[];
  undecided: string[];
}

export interface Battle {
  kind: string;
  from: string;
  to: string;
  to_roll: "attacker" | "defender" | "both";
  dice: number | Sides<number>;
  hit_chance: string | number | Sides<string | number>;
  misses: number;
  attackers: Counts;
  defenders: Counts;
}

/** In the notation of `expect`. */
export interface State {
  round: number;
  phase: string;
  turn: string;
  order: string[];
  vp: Counts;
  cards: Record<string, string>;
  hands: Record<string, string[]>;
  capitals: Record<string, string>;
  board: Record<string, "free" | Mapping>;
  battle: "none" | Battle;
  counters?: Mapping;
  points: number;
  moves_left: number;
  attacks_left: number;
}

export interface Failure {
  step: number;
  line: number;
  message: string;
}
export interface Remark {
  rule: string;
  text: string;
}
export interface ToldStep {
  step: number;
  text: string;
  note: string;
  refusals: Remark[];
  events: Remark[];
}
export interface Play {
  step: number;
  /** The last step that can be shown. */
  playable: number;
  failure: Failure | null;
  /** Of each step in the text. */
  lines: number[];
  /** Those near `step`. */
  steps: ToldStep[];
  /** Whether `step` is a `set`. */
  sets: boolean;
  state: State;
  changes: Mapping;
  /** These four are missing where play cannot go on. */
  legal?: Legal;
  situation?: string;
  victory?: string;
  /** What is legal in each later phase of the turn, if the player ends those before it. */
  later?: Legal[];
}

export interface Setting {
  key: string;
  kind: "number" | "switch" | "choice" | "unit" | "units" | "deck";
  text: string;
  choices: { value: string | boolean; text: string }[];
}
export interface Ruleset {
  parameters: (Setting & { value: Json; standard: string })[];
  fields: Setting[];
  units: Record<string, Mapping>;
  guesses: string[];
  house: { id: string; text: string }[];
  numbers: Counts;
}

/** A map, with y running down. Unless it is `placed`, the positions are not the file's. */
export interface Plan {
  placed: boolean;
  areas: Area[];
  outlines: string[];
}

export interface View {
  documents: { kind: Kind | null; name: string; line: number }[];
  index: number;
  /** The document's own keys, but for its steps. Of one that cannot be read, only those with single values. */
  stated: Mapping;
  table?: Table;
  board?: Board | { key: string };
  play?: Play | null;
  ruleset?: Ruleset;
  plan?: Plan;
}

export interface Refusal {
  action?: string;
  rulings: {
    id: string;
    text: string;
    particulars: string[];
    source: string;
    source_kind: string;
    source_notes: string[];
  }[];
}
export interface Verdict {
  name: string;
  file: string;
  status: "passed" | "failed" | "error";
  failure?: Failure;
  error?: Diagnostic;
  final?: Mapping;
}
export interface Odds {
  outcomes: Counts;
  expected_loss: Sides<number>;
  value?: number;
}
export interface Attack extends Odds {
  from: string;
  to: string;
  kind: string;
  units: Counts;
  defenders: Counts;
  step: string | null;
  reason?: string;
}
export interface Lines {
  lines: { text: string; tone: string; depth: number }[];
}
export interface Found {
  yaml: string;
}
export interface Estimate {
  mean: number | null;
  low: number | null;
  high: number | null;
}
export interface Simulation {
  rules: string;
  games: number;
  finished: number;
  stuck: number;
  figures: Record<string, Estimate | Record<string, Estimate>>;
  never_took_effect: string[];
  against?: Simulation;
}
export interface Difference {
  parameters: { key: string; a: Json; b: Json }[];
  scenarios: { name: string; file: string; a: string; b: string }[];
  undecided: { name: string }[];
  odds: { battle: string; a: Counts; b: Counts }[];
  witness: Found | null;
}
export interface Schema {
  $ref?: string;
  description?: string;
  const?: Json;
  enum?: Json[];
  anyOf?: Schema[];
  allOf?: Schema[];
  oneOf?: Schema[];
  then?: Schema;
  else?: Schema;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
}
export interface Recipe {
  name: string;
  summary: string;
  numbers: Counts;
}
export interface Vocabulary {
  rulesets: string[];
  phases: string[];
  moves: string[];
  attacks: string[];
}

/** Data URIs by path. */
interface Written {
  outputs: Record<string, string>;
}

export interface Reports {
  list: { path: string; kind: Kind | null }[];
  open: { version: string; text?: string; uri?: string };
  store: { version: string };
  view: View;
  edit: { text: string };
  record: Refusal & { text?: string; step?: number };
  export: string;
  import: Found;
  /** A Schema, as JSON. */
  schema: string;
  recipes: { recipes: Recipe[] };
  vocabulary: Vocabulary;
  run: { scenarios: Verdict[] };
  readings: Lines;
  odds: Odds & { survivors: Sides<{ units: Counts; p: number }[]> };
  attacks: { attacks: Attack[]; unsolved: Attack[]; why_none: string[] };
  fuzz: Lines & { failure: Found | null };
  explore: Lines & { witness: Found | null };
  diff: Difference;
  simulate: Simulation & { note: string };
  "draw map": Written;
  "draw phases": Written;
  "draw battle": Written;
  aid: Written;
  report: Written;
  rulebook: Written;
}
