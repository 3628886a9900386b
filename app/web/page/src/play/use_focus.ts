import { useEffect } from "preact/hooks";

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true), true);
addEventListener("pointerdown", () => (isByKeyboard = false), true);

/** For the keyboard: once a target is picked, or the button that was pressed is gone, the focus goes where play goes on. */
export function useFocusOnward(target: string | undefined, state: unknown): void {
  useEffect(() => {
    const next =
      document.querySelector<HTMLElement>(".panel .primary") ??
      document.querySelector<SVGElement>('[data-area][tabindex="0"]');
    if (isByKeyboard && (target !== undefined || document.activeElement === document.body)) next?.focus();
  }, [target, state]);
}
