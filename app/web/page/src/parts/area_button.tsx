import type { ComponentChildren, JSX } from "preact";
import type { Area, Point } from "../engine/types.ts";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves the focus to the nearest area in a direction. The board is one stop for Tab, so that goes along. */
function focusNext(from: Element, way: Point): void {
  const own = from.getBoundingClientRect();
  let best: { element: SVGElement; cost: number } | undefined;
  for (const element of from.closest("svg")!.querySelectorAll<SVGElement>("[data-area]")) {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - own.x - own.width / 2, box.y + box.height / 2 - own.y - own.height / 2];
    const ahead = x * way.x + y * way.y;
    const cost = ahead + 2 * Math.abs(x * way.y - y * way.x);
    if (ahead > 1 && cost < (best?.cost ?? Infinity)) best = { element, cost };
  }
  best?.element.focus();
}

function becomeTabStop(element: SVGElement): void {
  element.closest("svg")!.querySelector('[data-area][tabindex="0"]')?.setAttribute("tabindex", "-1");
  element.setAttribute("tabindex", "0");
}

export function AreaButton(props: {
  area: Area;
  label: string;
  look: string;
  isFirst: boolean;
  scale?: number;
  pick: (area: string) => void;
  children: ComponentChildren;
}): JSX.Element {
  const { area } = props;
  function onKey(event: KeyboardEvent & { currentTarget: SVGGElement }): void {
    const way = ARROWS[event.key];
    if (event.shiftKey || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (way) focusNext(event.currentTarget, way);
    else props.pick(area.name);
  }
  return (
    <g
      role="button"
      data-area={area.name}
      class={props.look}
      aria-label={props.label}
      tabindex={props.isFirst ? 0 : -1}
      transform={`translate(${area.x} ${area.y}) scale(${props.scale ?? 1})`}
      onClick={() => props.pick(area.name)}
      onFocus={(event) => becomeTabStop(event.currentTarget)}
      onKeyDown={onKey}
    >
      <title>{props.label}</title>
      {props.children}
    </g>
  );
}
