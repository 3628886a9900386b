import type { JSX } from "preact";
import type { Counts, Drawing, Owner, Table, Unit } from "../engine/types.ts";
import { Stepper } from "../parts/controls.tsx";

/** With `ink`, all that is black takes that colour, and all that is white takes `ground`. */
export function Shapes({ drawing, ink, ground }: { drawing: Drawing; ink?: string; ground?: string }): JSX.Element {
  const paint = (colour: string): string =>
    (colour === "#000000" ? ink : colour === "#ffffff" ? ground : null) ?? colour;
  return (
    <>
      {drawing.shapes.map((shape) =>
        "href" in shape ? (
          <image {...shape} preserveAspectRatio="none" />
        ) : (
          <path
            d={shape.d}
            fill={paint(shape.fill)}
            stroke={paint(shape.stroke)}
            stroke-width={shape.width}
            stroke-dasharray={shape.dashed ? "5 4" : undefined}
          />
        ),
      )}
      {drawing.letter !== "" && (
        <text
          x={drawing.width / 2}
          y={drawing.height * 0.78}
          font-size={drawing.height * 0.8}
          fill={ink}
          font-weight="bold"
        >
          {drawing.letter}
        </text>
      )}
    </>
  );
}

export function UnitIcon({ unit }: { unit: Unit }): JSX.Element {
  return (
    <svg class="icon" aria-hidden viewBox={`0 0 ${unit.icon.width} ${unit.icon.height}`}>
      <Shapes drawing={unit.icon} />
    </svg>
  );
}

export const CENTRE_PATH = "M-6 5v-7l4 2.5v-2.5l4 2.5v-6.5h4v11z";

export function OwnerChip({ owner }: { owner: Owner | undefined }): JSX.Element {
  return (
    <span class="owner" style={{ background: owner?.fill, color: owner?.ink }}>
      {owner?.label}
    </span>
  );
}

export function Army({ table, counts }: { table: Table; counts: Counts }): JSX.Element {
  return (
    <>
      {table.units.map(
        (unit) =>
          Boolean(counts[unit.name]) && (
            <span class="count" title={unit.label} role="img" aria-label={`${counts[unit.name]} ${unit.label}`}>
              <UnitIcon unit={unit} />
              {counts[unit.name]}
            </span>
          ),
      )}
    </>
  );
}

export function UnitSteppers(props: { units: Unit[]; counts: Counts; set: (counts: Counts) => void }): JSX.Element {
  return (
    <>
      {props.units.map((unit) => (
        <Stepper
          key={unit.name}
          label={unit.label}
          value={props.counts[unit.name] ?? 0}
          set={(count) => props.set({ ...props.counts, [unit.name]: count })}
        >
          <UnitIcon unit={unit} />
          <small>{unit.label}</small>
        </Stepper>
      ))}
    </>
  );
}
