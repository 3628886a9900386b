import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Area, Box, Edit, Mapping, Plan, Point } from "../engine/types.ts";
import { ARROWS, AreaButton } from "../parts/area_button.tsx";
import { Choices, TextBox, Tick } from "../parts/controls.tsx";
import { useAnswer } from "../parts/use_answer.ts";
import { LONGEST_TAP, Zoomable, pointIn } from "../parts/zoomable.tsx";
import { t } from "../words.ts";
import { addScenario } from "../work/adding.ts";
import { edit, path, view } from "../work/current.ts";
import { ask } from "../work/files.ts";
import { enqueue, reportOf, showError } from "../work/notice.ts";
import { resolvedPath } from "../work/paths.ts";
import { isNamed, textOf } from "../work/stated.ts";
import { linkEdits, listEdits, markEdits, positionEdits, renameEdits } from "./map_edits.ts";

const BLANK: Box = { x: 0, y: -600, width: 1000, height: 600 };

/** The edits are worked out when their turn comes, from the map as it is then. */
const changeMap = (edits: (stated: Mapping, plan: Plan | undefined) => Edit[]): void =>
  enqueue(() => edit(edits(view.peek()!.stated, view.peek()!.plan)));

async function pictureOf(named: string): Promise<(Box & { href: string }) | null> {
  if (named === "") return null;
  const image = new Image();
  image.src = reportOf(await ask("open", { path: resolvedPath(path.peek(), named), as_uri: true })).uri ?? "";
  await image.decode();
  return { href: image.src, x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
}

/** It stays as it is while it holds every area, so that nothing moves under the pointer. */
function frameFor(areas: Area[], last: Box | null): Box {
  const holds = (box: Box): boolean =>
    areas.every(({ x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height);
  if (last && holds(last)) return last;
  if (areas.length === 0 || (areas.length < 3 && holds(BLANK))) return BLANK;
  const [xs, ys] = [areas.map(({ x }) => x), areas.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  const margin = 0.12 * Math.max(width, height) || 500;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function AreaForm({ area, select }: { area: Area; select: (name: string | null) => void }): JSX.Element {
  const { name } = area;
  const mark = (key: string, other: string) => (on: boolean) =>
    changeMap((stated) => markEdits(stated, name, key, other, on));
  const rename = (next: string | null): void => (changeMap((stated) => renameEdits(stated, name, next)), select(next));
  return (
    <div class="row order">
      <TextBox label={t("ui.name")} value={name} set={(next) => next !== "" && rename(next)} />
      <Tick label={t("ui.sea")} on={area.sea} set={(on) => (on ? mark("sea", "land") : mark("land", "sea"))(true)} />
      <Tick label={t("ui.capital")} on={area.capital} set={mark("capitals", "vk")} />
      <Tick label={t("ui.vk")} on={area.vk} set={mark("vk", "capitals")} />
      <button onClick={() => rename(null)}>{t("ui.delete-area")}</button>
    </div>
  );
}

/** A map as dots and lines, over its picture if it has one. */
export function Tracer({ plan, stated }: { plan: Plan | undefined; stated: Mapping }): JSX.Element {
  const tool = useSignal("land");
  const selected = useSignal<string | null>(null);
  const fresh = useSignal<Point | null>(null);
  const dragged = useSignal<(Point & { name: string }) | null>(null);
  const picture = useAnswer(() => pictureOf(textOf(stated.image)), [stated.image]);
  const lastFrame = useRef<Box | null>(null);
  const frame = picture.value ?? (lastFrame.current = frameFor(plan?.areas ?? [], lastFrame.current));
  const areas = (plan?.areas ?? []).map((area) =>
    area.name === dragged.value?.name ? { ...area, ...dragged.value } : area,
  );
  const unit = Math.max(frame.width, frame.height * 1.5) / (areas.length > 50 ? 1300 : 900);
  const chosen = areas.find(({ name }) => name === selected.value);
  const move = (name: string, place: Point): void =>
    changeMap((now, shown) => positionEdits(now, shown, name, place, unit));

  function add(name: string): void {
    const place = fresh.value;
    // A map needs land before it can have a sea.
    const terrain = tool.value === "sea" && plan ? "sea" : "land";
    fresh.value = null;
    if (name === "" || !place) return;
    if (areas.some((area) => isNamed(area.name, name))) return showError(t("ui.area-taken", { name }));
    selected.value = name;
    const declare = (now: Mapping): Edit[] =>
      plan ? listEdits(now, [terrain], name, true) : [{ path: ["land"], set: [name] }];
    changeMap((now, shown) => [...declare(now), ...positionEdits(now, shown, name, place, unit)]);
  }

  function pick(name: string): void {
    const area = areas.find((one) => one.name === name)!;
    const [own, other] = tool.value === "vk" ? ["vk", "capitals"] : ["capitals", "vk"];
    fresh.value = null;
    if (tool.value === "link" && chosen && chosen.name !== name) {
      return changeMap((now) => linkEdits(now, chosen.name, name, !chosen.links.includes(name)));
    }
    if (tool.value === "capital" || tool.value === "vk") {
      changeMap((now) => markEdits(now, name, own, other, !area[tool.value as "capital" | "vk"]));
    }
    selected.value = tool.value === "link" && chosen ? null : name;
  }

  function drag(name: string, down: PointerEvent): void {
    const target = down.target as Element;
    const ending = new AbortController();
    down.stopPropagation();
    const follow = (event: PointerEvent): void => {
      const { x, y } = pointIn(target, event);
      if (dragged.value || Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LONGEST_TAP)
        dragged.value = { name, x, y };
    };
    const drop = (): void => {
      ending.abort();
      if (dragged.value) move(name, dragged.value);
      enqueue(() => void (dragged.value = null));
    };
    addEventListener("pointermove", follow, ending);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, drop, ending);
  }

  function nudge({ name, x, y }: Area, event: KeyboardEvent): void {
    const way = event.shiftKey && ARROWS[event.key];
    if (way) move(name, { x: x + 15 * unit * way.x, y: y + 15 * unit * way.y });
  }

  const isAdding = tool.value === "land" || tool.value === "sea";
  const tools = Object.fromEntries(
    ["land", ...(plan ? ["sea", "link", "capital", "vk"] : [])].map((name) => [name, t(`ui.trace.${name}`)]),
  );
  return (
    <div class="tracer">
      <Zoomable
        label={t("ui.board")}
        frame={frame}
        onTap={({ x, y }) => ((selected.value = null), (fresh.value = isAdding ? { x, y } : null))}
      >
        {picture.value ? <image {...picture.value} /> : <rect class="paper" {...frame} />}
        <g stroke-width={2.5 * unit}>
          {plan?.outlines.map((d) => (
            <path class="outline" d={d} />
          ))}
          {areas.flatMap((one) =>
            areas
              .filter((other) => other.name < one.name && one.links.includes(other.name))
              .map((other) => (
                <path
                  class={one.sea || other.sea ? "edge sea" : "edge"}
                  d={`M${one.x} ${one.y}L${other.x} ${other.y}`}
                />
              )),
          )}
        </g>
        {areas.map((area, place) => (
          <g
            key={area.name}
            onPointerDown={(event) => drag(area.name, event)}
            onKeyDown={(event) => nudge(area, event)}
          >
            <AreaButton
              area={area}
              label={area.label}
              look={`dot ${area.sea ? "sea" : ""} ${area === chosen ? "picked" : ""}`}
              isFirst={place === 0}
              scale={unit}
              pick={pick}
            >
              <circle r={13} />
              <text y={4.5}>{area.capital ? "★" : area.vk ? "VK" : ""}</text>
              <text class="label" y={29}>
                {area.label}
              </text>
            </AreaButton>
          </g>
        ))}
        {fresh.value && (
          <circle class="fresh" cx={fresh.value.x} cy={fresh.value.y} r={13 * unit} stroke-width={3 * unit} />
        )}
      </Zoomable>
      <div class="row controls">
        <Choices
          label={t("ui.mode")}
          all={tools}
          chosen={tool.value}
          choose={(name) => ((tool.value = name), (selected.value = fresh.value = null))}
        />
        {isAdding && (
          <button onClick={() => (fresh.value = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 })}>
            {t("ui.add-in-middle")}
          </button>
        )}
        <span class="gap" />
        <button disabled={!plan} onClick={() => enqueue(() => addScenario(textOf(stated.name), "map"))}>
          {t("ui.try-map")}
        </button>
      </div>
      <div class="panel">
        {fresh.value ? (
          <form
            class="row order"
            onSubmit={(event) => (
              event.preventDefault(),
              add(event.currentTarget.querySelector("input")!.value.trim())
            )}
          >
            <label class="field">
              {t("ui.new-area")} <input ref={(input) => input?.focus()} />
            </label>
            <button class="primary">{t("ui.add")}</button>
          </form>
        ) : (
          chosen && <AreaForm area={chosen} select={(name) => (selected.value = name)} />
        )}
        <p class="faint">
          {picture.error ?? t(`ui.trace-hint.${isAdding ? "area" : tool.value === "link" ? "link" : "mark"}`)}
        </p>
      </div>
    </div>
  );
}
