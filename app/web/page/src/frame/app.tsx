import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as editor from "../editor/editor.ts";
import { Choices } from "../parts/controls.tsx";
import { Scenario } from "../play/scenario.tsx";
import { Steps } from "../play/timeline.tsx";
import { Checks } from "../tools/checks.tsx";
import { Print } from "../tools/print.tsx";
import { Tracer } from "../tracer/tracer.tsx";
import { Variant } from "../variant/variant.tsx";
import { t } from "../words.ts";
import { board, errors, heading, isStale, path, view } from "../work/current.ts";
import { inWords, notice, pending } from "../work/notice.ts";
import { Header, isWide } from "./header.tsx";
import { StartPage } from "./start_page.tsx";

const tab = signal("text");

export function NoticeBar(): JSX.Element {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown && !shown.bad && !shown.choices ? setTimeout(() => (notice.value = null), 8000) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <div class={shown.bad ? "notice bad" : "notice"}>
          <p>{shown.text}</p>
          {[...(shown.choices ?? []), { label: t("ui.close"), choose: undefined }].map(({ label, choose }) => (
            <button onClick={() => ((notice.value = null), choose?.())}>{label}</button>
          ))}
        </div>
      )}
    </div>
  );
}

function Problems(): JSX.Element {
  return (
    <ul class="problems" aria-live="polite">
      {errors.value.map((error) => (
        <li>
          {error.file === path.value ? (
            <button onClick={() => ((tab.value = "text"), requestAnimationFrame(() => editor.moveCursor(error)))}>
              {t("ui.at-line", { line: error.line, message: error.message })}
            </button>
          ) : (
            inWords(error)
          )}
        </li>
      ))}
    </ul>
  );
}

function Side(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(editor.view.dom), []);
  const tabs = {
    text: t("ui.text"),
    ...(view.value?.play && { steps: t("ui.steps") }),
    checks: t("ui.checks"),
    print: t("ui.print"),
  };
  const shown = tab.value in tabs ? tab.value : "text";
  return (
    <aside hidden={isWide.value}>
      <Choices label={t("ui.side")} look="tabs" all={tabs} chosen={shown} choose={(one) => (tab.value = one)} />
      <div class="text" ref={holder} hidden={shown !== "text"} />
      {shown === "steps" && <Steps />}
      {shown === "checks" && <Checks />}
      {shown === "print" && <Print />}
      <Problems />
    </aside>
  );
}

function Document(): JSX.Element | null {
  const shown = view.value;
  if (shown?.play && shown.table && board.value)
    return <Scenario play={shown.play} table={shown.table} board={board.value} />;
  if (shown?.ruleset) return <Variant rules={shown.ruleset} stated={shown.stated} />;
  if (shown && heading.value?.kind === "map") return <Tracer plan={shown.plan} stated={shown.stated} />;
  return null;
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main class={path.value === "" ? "start" : "work"} aria-busy={pending.value > 0}>
        {path.value === "" ? (
          <StartPage />
        ) : (
          <>
            <section class="document">
              {isStale.value && <p class="stale">{t("ui.stale")}</p>}
              <div key={`${path.value} ${view.value?.index}`} inert={isStale.value}>
                <Document />
              </div>
            </section>
            <Side />
          </>
        )}
      </main>
      <NoticeBar />
    </>
  );
}
