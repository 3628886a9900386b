import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Play, ToldStep } from "../engine/types.ts";
import { Menu } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { addFile } from "../work/adding.ts";
import { LAST_STEP, edit, goBy, goTo, moment, path, play as current, view } from "../work/current.ts";
import { ask } from "../work/files.ts";
import { enqueue, reportOf } from "../work/notice.ts";
import { resolvedPath, stemOf } from "../work/paths.ts";
import { textOf } from "../work/stated.ts";

async function saveAsStart(): Promise<void> {
  const [from, stated] = [path.peek(), view.peek()?.stated];
  // An export holds its rules and its map. Here their files are at hand, and stay the truth.
  const named = ["rules", "map"].filter((key) => /\.ya?ml$/i.test(textOf(stated?.[key])));
  const edits = named.map((key) => ({ path: [key], set: resolvedPath(from, textOf(stated?.[key])) }));
  const drafts = { "(new).yaml": reportOf(await ask("export", moment())) };
  const { text } = reportOf(await ask("edit", { path: "(new).yaml", edits, drafts }));
  await addFile(`${stemOf(from)}-${current.peek()?.step}`, text);
}

/** From the step `first`, which counts from 1. */
const removeSteps = (first: number, count: number): void =>
  enqueue(() => edit([{ path: ["steps", String(first - 1)], count }], first - 1));

export function Timeline({ play }: { play: Play }): JSX.Element {
  const { step, playable } = play;
  const later = play.lines.length - step;
  const button = (face: string, label: string, disabled: boolean, go: () => void): JSX.Element => (
    <button aria-label={label} title={label} disabled={disabled} onClick={go}>
      <svg class="icon" viewBox="0 0 12 12">
        <path d={face} />
      </svg>
    </button>
  );
  return (
    <div class="timeline" role="group" aria-label={t("ui.timeline")}>
      {button("M1 1h2v10H1zM11 1v10L3 6z", t("ui.to-start"), step === 0, () => goTo(0))}
      {button("M10 1v10L2 6z", t("ui.back"), step === 0, () => goBy(-1))}
      <input
        type="range"
        aria-label={t("ui.step")}
        min={0}
        max={playable}
        value={step}
        onInput={(event) => goTo(Number(event.currentTarget.value))}
      />
      {button("M2 1v10l8-5z", t("ui.forward"), step === playable, () => goBy(1))}
      {button("M9 1h2v10H9zM1 1v10l8-5z", t("ui.to-end"), step === playable, () => goTo(LAST_STEP))}
      <Menu label={t("ui.step-of", { step, steps: play.lines.length })}>
        <button onClick={() => enqueue(saveAsStart)}>{t("ui.new-start")}</button>
        <button disabled={step === 0} onClick={() => removeSteps(step, 1)}>
          {t("ui.delete-step")}
        </button>
        <button disabled={later === 0} onClick={() => removeSteps(step + 1, later)}>
          {t("ui.delete-later")}
        </button>
      </Menu>
    </div>
  );
}

export function Told({ told }: { told: ToldStep }): JSX.Element {
  return (
    <>
      <span class={told.refusals.length > 0 ? "refused" : ""}>{told.text}</span>
      {told.note && <em>{told.note}</em>}
      {[...told.refusals, ...told.events].map(({ rule, text }) => (
        <small>
          {text} <code>{rule}</code>
        </small>
      ))}
    </>
  );
}

/** The steps near the one that is shown, in words. */
export function Steps(): JSX.Element {
  const play = current.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => void list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [play],
  );
  return (
    <ol class="steps" ref={list}>
      {play?.steps.map((told) => (
        <li key={told.step}>
          <button
            data-step={told.step}
            aria-current={told.step === play.step}
            disabled={told.step > play.playable}
            onClick={() => goTo(told.step)}
          >
            <Told told={told} />
          </button>
        </li>
      ))}
    </ol>
  );
}
