import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { canRedo, canUndo, redoLast, undoLast } from "../editor/editor.ts";
import { FileButton, Menu, Select } from "../parts/controls.tsx";
import { chooseLanguage, language, languages, t } from "../words.ts";
import { addChosen, shareLink } from "../work/adding.ts";
import { LAST_STEP, close, goTo, open, path, view } from "../work/current.ts";
import { drafts, isServed, listing } from "../work/files.ts";
import { enqueue } from "../work/notice.ts";
import { discard, downloadFiles, save } from "../work/saving.ts";

/** Whether the side panel is hidden, to give the board the whole width. */
export const isWide = signal(false);

function FileTools(): JSX.Element {
  const isDraft = (file: string): boolean => isServed && drafts.value.has(file);
  const files = listing.value.map((file): [string, string] => [
    file.path,
    file.path + (isDraft(file.path) ? " •" : ""),
  ]);
  const documents = view.value?.documents ?? [];
  return (
    <>
      <Select label={t("ui.file")} bare all={files} chosen={path.value} choose={(file) => enqueue(() => open(file))} />
      {documents.length > 1 && (
        <Select
          label={t("ui.scenario")}
          bare
          all={documents.map(({ name }, index) => [String(index), name || String(index + 1)])}
          chosen={String(view.value?.index)}
          choose={(index) => goTo(LAST_STEP, Number(index))}
        />
      )}
      <button class={isDraft(path.value) ? "primary" : ""} onClick={() => enqueue(save)}>
        {t("ui.save")}
      </button>
      {!isServed && <button onClick={() => enqueue(shareLink)}>{t("ui.share")}</button>}
      <Menu label={t("ui.more")}>
        {isServed && <button onClick={downloadFiles}>{t("ui.download")}</button>}
        <button onClick={() => (isWide.value = !isWide.value)}>
          {isWide.value ? t("ui.show-side") : t("ui.hide-side")}
        </button>
        <button disabled={!drafts.value.has(path.value)} onClick={() => enqueue(discard)}>
          {isServed ? t("ui.discard") : t("ui.remove")}
        </button>
      </Menu>
      <button disabled={!canUndo.value} onClick={() => enqueue(undoLast)}>
        {t("ui.undo")}
      </button>
      <button disabled={!canRedo.value} onClick={() => enqueue(redoLast)}>
        {t("ui.redo")}
      </button>
    </>
  );
}

export function Header(): JSX.Element {
  const ownName = (code: string): string => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return (
    <header>
      <h1>dustcheck</h1>
      {path.value !== "" && <button onClick={() => enqueue(close)}>{t("ui.new")}</button>}
      <FileButton label={t("ui.open")} multiple take={(files) => enqueue(() => addChosen(files))} />
      {path.value !== "" && <FileTools />}
      <span class="gap" />
      <Select
        label={t("ui.language")}
        bare
        all={languages.map((code) => [code, ownName(code)])}
        chosen={language.value}
        choose={chooseLanguage}
      />
    </header>
  );
}
