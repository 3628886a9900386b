import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Area, Json, Table } from "../engine/types.ts";
import { AreaButton } from "../parts/area_button.tsx";
import { Zoomable } from "../parts/zoomable.tsx";
import { t } from "../words.ts";
import { isMapping, textOf } from "../work/stated.ts";
import { CENTRE_PATH, Shapes } from "./pieces.tsx";
import { contentsOf, labelIn, unitsInWords } from "./position.ts";
import type { Contents, Shown } from "./position.ts";

/** The size that board_view.cpp leaves room for. */
const [WIDTH, HEIGHT] = [84, 44];

export interface Pointing {
  /** Where something may be done now, and what only once phases have ended. */
  lit?: Map<string, "now" | "later">;
  from?: string;
  to?: string;
  pick: (area: string) => void;
  clear?: () => void;
}

/** "Fortress: 1" for each counter that has an entry for the area. */
function countersAt(table: Table, counters: Json | undefined, area: string): string[] {
  function entries(value: Json | undefined, per: string[]): string[] {
    if (!isMapping(value)) return [textOf(value)];
    return Object.entries(value).flatMap(([key, inner]) =>
      per[0] !== "area"
        ? entries(inner, per.slice(1)).map((text) => `${key} ${text}`)
        : key === area
          ? entries(inner, per.slice(1))
          : [],
    );
  }
  return table.counters.flatMap(({ name, label, per, start }) => {
    const own = per.includes("area") && isMapping(counters) && counters[name] ? entries(counters[name], per) : [];
    return own.filter((text) => text.split(" ").at(-1) !== String(start)).map((text) => `${label}: ${text}`);
  });
}

function AreaFace({
  area,
  contents,
  table,
  mark,
}: {
  area: Area;
  contents: Contents;
  table: Table;
  mark: string;
}): JSX.Element {
  const owner = table.owners.find(({ name }) => name === contents.owner);
  const units = table.units.filter(({ name }) => contents.units[name]);
  const room = (WIDTH - 4) / Math.max(units.length, 2);
  const isStacked = units.length > 2;
  const badges = [
    area.capital && "capital",
    area.vk && "vk",
    contents.centre && "centre",
    mark !== "" && "counter",
  ].filter(Boolean);
  const size = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: area.sea ? 16 : 4 };
  return (
    <>
      <rect class="halo" {...size} />
      <rect class={area.sea ? "face sea" : "face"} {...size} style={{ fill: owner?.fill }} />
      <g fill={owner?.ink ?? (area.sea ? "#27526e" : "#333")}>
        <text
          class="name"
          y={owner ? -7 : 5}
          textLength={area.label.length > 10 ? WIDTH - 7 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {area.label}
        </text>
        {units.map((unit, place) => {
          const scale = Math.min((isStacked ? 11 : 17) / unit.icon.height, Math.min(room - 2, 22) / unit.icon.width);
          const [x, width] = [(place - (units.length - 1) / 2) * room, scale * unit.icon.width];
          return (
            <>
              <g
                transform={`translate(${isStacked ? x - width / 2 : x + 3 - width} ${(isStacked ? 1.5 : 9) - (scale * unit.icon.height) / 2}) scale(${scale})`}
              >
                <Shapes drawing={unit.icon} ink={owner?.ink} ground={owner?.fill} />
              </g>
              <text class={isStacked ? "units stacked" : "units"} x={isStacked ? x : x + 4} y={isStacked ? 18.5 : 15}>
                {contents.units[unit.name]}
              </text>
            </>
          );
        })}
      </g>
      {badges.map((badge, place) => (
        <g class={`badge ${badge}`} transform={`translate(${WIDTH / 2 - 4 - 20 * place} ${-HEIGHT / 2 - 6})`}>
          <circle r={10} />
          {badge === "capital" && (
            <path d="M0-8l2.2 5.2 5.600.5-4.200 3.700 1.300 5.500L0 4l-4.900 2.900 1.300-5.500-4.200-3.700 5.600-.5z" />
          )}
          {badge === "centre" && <path d={CENTRE_PATH} />}
          {(badge === "vk" || badge === "counter") && <text y={4}>{badge === "vk" ? "VK" : mark}</text>}
        </g>
      ))}
    </>
  );
}

function Arrow({ from, to }: { from: Area; to: Area }): JSX.Element {
  const [x, y] = [to.x - from.x, to.y - from.y];
  // It runs from edge to edge of the two boxes, and a little over them.
  const inside = Math.min(WIDTH / 2 / Math.abs(x), HEIGHT / 2 / Math.abs(y)) * Math.hypot(x, y) - 6;
  const tip = Math.max(Math.hypot(x, y) - inside, inside + 22);
  return (
    <path
      class="arrow"
      d={`M${inside + 6} -4H${tip - 16}v-7L${tip} 0l-16 11v-7H${inside + 6}z`}
      transform={`translate(${from.x} ${from.y}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
    />
  );
}

export function BoardView({ play, table, board, pointing }: Shown & { pointing: Pointing }): JSX.Element {
  const backdrop = useMemo(() => <Shapes drawing={board.backdrop} />, [board]);
  const changed = isMapping(play.changes.board) ? play.changes.board : {};
  const [from, to] = [pointing.from, pointing.to].map((name) => board.areas.find((area) => area.name === name));
  return (
    <Zoomable
      key={board.key}
      label={t("ui.board")}
      frame={{ x: 0, y: -8, width: board.backdrop.width, height: board.backdrop.height + 8 }}
      onTap={pointing.clear}
    >
      {backdrop}
      {board.tags.map(({ x, y, number }) => (
        <g class="badge" transform={`translate(${x} ${y})`}>
          <circle r={9} />
          <text y={4}>{number}</text>
        </g>
      ))}
      {board.areas.map((area, place) => {
        const contents = contentsOf(play.state, area.name);
        const counters = countersAt(table, play.state.counters, area.name);
        const lit = pointing.lit?.get(area.name);
        const facts = [
          contents.owner && `${labelIn(table.owners, contents.owner)}: ${unitsInWords(table, contents.units)}`,
          area.capital && t("ui.capital"),
          area.vk && t("ui.vk"),
          contents.centre && t("ui.centre"),
          ...counters,
          lit && t("ui.lit"),
        ];
        const look =
          area === from || area === to
            ? "picked"
            : lit
              ? `lit ${lit}`
              : Object.hasOwn(changed, area.name)
                ? "changed"
                : "";
        return (
          <AreaButton
            key={area.name}
            area={area}
            label={[area.label, ...facts.filter(Boolean)].join(". ")}
            look={`area ${look}`}
            isFirst={place === 0}
            pick={pointing.pick}
          >
            <AreaFace
              area={area}
              contents={contents}
              table={table}
              mark={[...(counters[0] ?? "")].slice(0, 2).join("")}
            />
          </AreaButton>
        );
      })}
      {from && to && from !== to && <Arrow from={from} to={to} />}
    </Zoomable>
  );
}
