import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Box, Point } from "../engine/types.ts";
import { t } from "../words.ts";

const MOST_ZOOM = 12;
/** In pixels. A finger moves a little even when it only taps. */
export const LONGEST_TAP = 6;

/** Where a pointer is, in the units of the drawing that holds `element`. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(element.closest("svg")!.getScreenCTM()!.inverse());
}

/** A drawing that the wheel, two fingers or its buttons enlarge, and that can then be dragged. */
export function Zoomable(props: {
  label: string;
  frame: Box;
  children: ComponentChildren;
  onTap?: (point: Point) => void;
}): JSX.Element {
  const { frame } = props;
  const camera = useSignal({ zoom: 1, x: 0, y: 0 });
  const pointers = useRef(new Map<number, Point>()).current;
  const travelled = useRef(0);
  const svg = useRef<SVGSVGElement>(null);

  /** `x` and `y` are from the frame's centre to the view's. */
  function aim(zoom: number, x: number, y: number): void {
    const within = (value: number, size: number): number =>
      Math.max(Math.min(value, (size - size / zoom) / 2), (size / zoom - size) / 2);
    camera.value = { zoom, x: within(x, frame.width), y: within(y, frame.height) };
  }
  const centre = (): Point => ({
    x: frame.x + frame.width / 2 + camera.value.x,
    y: frame.y + frame.height / 2 + camera.value.y,
  });

  function zoomBy(factor: number, fixed = centre()): void {
    const { zoom, x, y } = camera.value;
    const next = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    const share = 1 - zoom / next;
    aim(next, x + (fixed.x - centre().x) * share, y + (fixed.y - centre().y) * share);
  }

  function onMove(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    if (!last || event.buttons === 0) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    travelled.current += Math.hypot(now.x - last.x, now.y - last.y);
    const scale = svg.current!.getScreenCTM()!.a * pointers.size;
    aim(camera.value.zoom, camera.value.x - (now.x - last.x) / scale, camera.value.y - (now.y - last.y) / scale);
    if (other) zoomBy(Math.hypot(now.x - other.x, now.y - other.y) / Math.hypot(last.x - other.x, last.y - other.y));
  }

  /** The keyboard may reach an area that is out of sight. */
  function reveal(event: FocusEvent): void {
    const target = event.target as Element;
    const [own, seen] = [target.getBoundingClientRect(), svg.current!.getBoundingClientRect()];
    const beyond = (low: number, high: number): number => Math.min(low, 0) + Math.max(high, 0);
    const scale = svg.current!.getScreenCTM()!.a;
    const { zoom, x, y } = camera.value;
    if (target.matches(":focus-visible")) {
      aim(
        zoom,
        x + beyond(own.left - seen.left, own.right - seen.right) / scale,
        y + beyond(own.top - seen.top, own.bottom - seen.bottom) / scale,
      );
    }
  }

  const [width, height] = [frame.width / camera.value.zoom, frame.height / camera.value.zoom];
  return (
    <div class="zoomable">
      <svg
        ref={svg}
        role="group"
        aria-label={props.label}
        viewBox={`${centre().x - width / 2} ${centre().y - height / 2} ${width} ${height}`}
        onWheel={(event) => (
          event.preventDefault(),
          zoomBy(Math.exp(-event.deltaY / 400), pointIn(svg.current!, event))
        )}
        onPointerDown={(event) => {
          if (event.isPrimary) pointers.clear();
          travelled.current = 0;
          pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
        }}
        onPointerMove={onMove}
        onPointerUp={(event) => pointers.delete(event.pointerId)}
        onFocusIn={reveal}
        onClickCapture={(event) => travelled.current > LONGEST_TAP && event.stopPropagation()}
        onClick={(event) =>
          !(event.target as Element).closest("[data-area]") && props.onTap?.(pointIn(svg.current!, event))
        }
      >
        {props.children}
      </svg>
      <div class="zoom">
        <button aria-label={t("ui.zoom-in")} onClick={() => zoomBy(1.5)}>
          +
        </button>
        <button aria-label={t("ui.zoom-out")} disabled={camera.value.zoom === 1} onClick={() => zoomBy(1 / 1.5)}>
          −
        </button>
      </div>
    </div>
  );
}
