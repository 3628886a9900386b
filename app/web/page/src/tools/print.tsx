import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { blobOfUri, download, redrawn } from "../bytes.ts";
import type { Job, Mapping } from "../engine/types.ts";
import { Choices, Select, pairsOf } from "../parts/controls.tsx";
import type { Pairs } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { vocabulary } from "../work/built_ins.ts";
import { board, heading, isStale, moment, path, play, view } from "../work/current.ts";
import { ask, isServed, pathsOf } from "../work/files.ts";
import { enqueue, reportOf } from "../work/notice.ts";
import { stemOf } from "../work/paths.ts";
import { Task, remarksOf, rulesInUse } from "./task.tsx";

const QUESTIONS = {
  map: "draw map",
  phases: "draw phases",
  battle: "draw battle",
  aid: "aid",
  rulebook: "rulebook",
  report: "report",
} as const;
type Piece = keyof typeof QUESTIONS;
/** No file that is on disk is written, or stands in the way. */
const OUT = "(out)";

const task = new Task();
const form = signal({ piece: "", type: "", theme: "colour", paper: "a4", readers: "players", focus: "", kind: "land" });

const isFigure = (piece: Piece): boolean => QUESTIONS[piece].startsWith("draw");

function typesFor(piece: Piece): string[] {
  const types = isFigure(piece) ? ["svg", "png", "pdf", "dot"] : piece === "report" ? ["html"] : ["html", "pdf"];
  return types.filter((type) => isServed || type !== "pdf");
}

/** A rulebook names its figures as files beside it, and a download must be one file. */
async function withFigures(page: Blob, outputs: Record<string, string>): Promise<Blob> {
  const whole = (await page.text()).replace(
    /<img src="([^"]+)"/g,
    (_, file: string) => `<img src="${outputs[`${OUT}/${file}`] ?? file}"`,
  );
  return new Blob([whole], { type: page.type });
}

async function make(piece: Piece, type: string, job: Job): Promise<ComponentChildren> {
  // The browser's Graphviz writes no PNG.
  const made = type === "png" && !isServed ? "svg" : type;
  const name = `${stemOf(path.peek())}-${piece}.${type}`;
  const subject: Mapping =
    piece === "map"
      ? play.peek()
        ? moment()
        : { path: path.peek() }
      : piece === "report"
        ? {}
        : { rules: rulesInUse() };
  const paths = pathsOf("scenario");
  const fields = {
    ...form.peek(),
    ...subject,
    paths,
    pdf: type === "pdf",
    out: piece === "rulebook" ? OUT : `${OUT}.${made}`,
  };
  const reply = await ask(QUESTIONS[piece], { ...fields, focus: focusIn(form.peek().focus) }, job);
  const outputs = reportOf(reply).outputs ?? {};
  const uri = Object.entries(outputs).find(([file]) => file.endsWith(`.${made}`))?.[1];
  if (uri === undefined) return remarksOf(reply);
  const file = made === type ? blobOfUri(uri) : await redrawn(blobOfUri(uri), "image/png", (longer) => 3 * longer);
  download(name, type === "html" ? await withFigures(file, outputs) : file);
  return [
    remarksOf(reply),
    <p>{t("ui.downloaded", { files: name })}</p>,
    /^(svg|png)$/.test(type) && <img src={uri} alt={name} />,
  ];
}

const areas = (): Pairs => pairsOf(view.value?.plan?.areas ?? board.value?.areas ?? []);
const focusIn = (area: string): string => (areas().some(([name]) => name === area) ? area : "");

export function Print(): JSX.Element {
  const own = form.value;
  const kind = heading.value?.kind;
  const ofRules: Piece[] = kind === "map" || rulesInUse() === "" ? [] : ["aid", "rulebook", "phases", "battle"];
  const pieces: Piece[] = [
    ...(kind === "ruleset" ? [] : (["map"] as const)),
    ...ofRules,
    ...(pathsOf("scenario").length > 0 ? (["report"] as const) : []),
  ];
  const piece = pieces.find((one) => one === own.piece) ?? pieces[0] ?? "map";
  const type = typesFor(piece).find((one) => one === own.type) ?? typesFor(piece)[0] ?? "";
  const select = (key: keyof typeof own, all: Pairs, chosen = own[key]): JSX.Element => (
    <Select
      label={t(`ui.field.${key}`)}
      all={all}
      chosen={chosen}
      choose={(value) => (form.value = { ...own, [key]: value })}
    />
  );
  const worded = (group: string, values: string[]): Pairs => values.map((value) => [value, t(`${group}.${value}`)]);
  const upper = (values: string[]): Pairs => values.map((value) => [value, value.toUpperCase()]);
  return (
    <div class="tools">
      <Choices
        label={t("ui.print")}
        all={Object.fromEntries(pieces.map((one) => [one, t(`ui.piece.${one}`)]))}
        chosen={piece}
        choose={(one) => (form.value = { ...own, piece: one })}
      />
      <p>{t(`ui.piece-about.${piece}`)}</p>
      <div class="row">
        {piece === "map" && select("focus", [["", t("ui.whole-map")], ...areas()], focusIn(own.focus))}
        {piece === "battle" && select("kind", worded("attack-kind-title", vocabulary.value.attacks))}
        {piece === "rulebook" &&
          select("readers", [
            ["players", t("ui.readers.players")],
            ["editors", t("ui.readers.editors")],
          ])}
        {(piece === "rulebook" || piece === "aid") && select("paper", upper(["a4", "a5", "a3", "letter", "legal"]))}
        {select("theme", [
          ["colour", t("ui.theme.colour")],
          ["print", t("ui.theme.print")],
        ])}
        {select("type", upper(typesFor(piece)), type)}
        <button
          class="primary"
          disabled={isStale.value}
          onClick={() => enqueue(() => task.start(t(`ui.piece.${piece}`), (job) => make(piece, type, job)))}
        >
          {t("ui.download")}
        </button>
      </div>
      {!isServed && <p class="faint">{t("ui.no-pdf")}</p>}
      {kind === "scenario" && ofRules.length === 0 && <p class="faint">{t("ui.rules-in-place")}</p>}
      <task.View />
    </div>
  );
}
