import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../words.ts";
import { enqueue } from "../work/notice.ts";

/** Values, each with the text that is shown for it. */
export type Pairs = [string, string][];

export const pairsOf = (all: { name: string; label: string }[]): Pairs => all.map(({ name, label }) => [name, label]);
export const plainPairs = (all: string[]): Pairs => all.map((name) => [name, name]);

interface Labelled {
  label: string;
  /** The label is only for screen readers. */
  bare?: boolean;
}

function Field({ label, bare, children }: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      {!bare && <span>{label}</span>}
      {children}
    </label>
  );
}

export function Select(props: Labelled & { all: Pairs; chosen: string; choose: (value: string) => void }): JSX.Element {
  const { all, chosen } = props;
  // The list goes on showing what is so, until the choice has been made so.
  const onChange = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void => {
    const wanted = list.value;
    list.value = chosen;
    props.choose(wanted);
  };
  const pairs = all.some(([value]) => value === chosen) ? all : [[chosen, chosen], ...all];
  return (
    <Field {...props}>
      <select aria-label={props.label} value={chosen} onChange={onChange}>
        {pairs.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** It tells of a change once typing is over. If the change is refused, it shows `value` again. */
export function TextBox(
  props: Labelled & { value: string; set: (value: string) => void; size?: number; hint?: string; type?: "number" },
): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const truth = useRef("");
  truth.current = props.value;
  const restore = (): void => void (input.current && (input.current.value = truth.current));
  useEffect(restore, [props.value]);
  return (
    <Field {...props}>
      <input
        ref={input}
        aria-label={props.label}
        {...(props.type ? { type: props.type } : { type: "text" })}
        size={props.size}
        placeholder={props.hint}
        spellcheck={false}
        autocapitalize="off"
        onChange={(event) => (props.set(event.currentTarget.value.trim()), enqueue(restore))}
      />
    </Field>
  );
}

export function NumberBox(props: Labelled & { value: number; set: (value: number) => void }): JSX.Element {
  return (
    <TextBox
      {...props}
      type="number"
      value={String(props.value)}
      set={(text) => text !== "" && props.set(Number(text))}
    />
  );
}

export function Tick(props: Labelled & { on: boolean; set: (on: boolean) => void }): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        aria-label={props.label}
        checked={props.on}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
      {!props.bare && props.label}
    </label>
  );
}

export function Choices(props: {
  label: string;
  look?: "tabs";
  all: Record<string, ComponentChildren>;
  chosen: string;
  choose: (value: string) => void;
}): JSX.Element {
  return (
    <div role="group" aria-label={props.label} class={props.look ?? "choices"}>
      {Object.entries(props.all).map(([value, face]) => (
        <button key={value} aria-pressed={value === props.chosen} onClick={() => props.choose(value)}>
          {face}
        </button>
      ))}
    </div>
  );
}

export function Stepper(props: {
  label: string;
  children: ComponentChildren;
  value: number;
  set: (value: number) => void;
}): JSX.Element {
  const { label, value, set } = props;
  return (
    <span class="stepper" title={label}>
      {props.children}
      <button aria-label={t("ui.fewer", { what: label })} disabled={value <= 0} onClick={() => set(value - 1)}>
        −
      </button>
      <input
        type="number"
        min={0}
        aria-label={label}
        value={value}
        onInput={(event) => set(Number(event.currentTarget.value))}
      />
      <button aria-label={t("ui.one-more", { what: label })} onClick={() => set(value + 1)}>
        +
      </button>
    </span>
  );
}

export function FileButton(props: {
  label: string;
  accept?: string;
  multiple?: boolean;
  primary?: boolean;
  take: (files: File[]) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    props.take([...(input.current!.files ?? [])]);
    input.current!.value = "";
  }
  return (
    <>
      <button class={props.primary ? "primary" : ""} onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input ref={input} type="file" hidden accept={props.accept} multiple={props.multiple} onChange={take} />
    </>
  );
}

/** Buttons that drop down. */
export function Menu(props: { label: string; children: ComponentChildren }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const shut = (event: Event): void => {
      if (!menu.current?.firstElementChild?.contains(event.target as Node)) menu.current?.removeAttribute("open");
    };
    addEventListener("click", shut);
    return () => removeEventListener("click", shut);
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{props.label}</summary>
      <div>{props.children}</div>
    </details>
  );
}
