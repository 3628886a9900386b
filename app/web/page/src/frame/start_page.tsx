import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { FileButton } from "../parts/controls.tsx";
import { t } from "../words.ts";
import { addBlank, addChosen, addExample, addPhoto } from "../work/adding.ts";
import { open } from "../work/current.ts";
import { isServed, listing } from "../work/files.ts";
import { enqueue } from "../work/notice.ts";

const TABLE = "map: world\nplayers: [red, blue]\n";

function Card(props: { title: string; about: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h3>{props.title}</h3>
      <p>{props.about}</p>
      <div class="row">{props.children}</div>
    </section>
  );
}

export function StartPage(): JSX.Element {
  const name = useSignal("");
  const title = (usual: string): string => name.value.trim() || usual;
  const examples = Object.entries(EXAMPLES).flatMap(([path, text]) => {
    const about = /^scenario: (.*)/m.exec(text)?.[1];
    return about ? { path, about } : [];
  });
  const starter = (label: string, add: () => Promise<void>): JSX.Element => (
    <button class="primary" onClick={() => enqueue(add)}>
      {label}
    </button>
  );
  return (
    <div>
      <h2>{t("ui.start.heading")}</h2>
      <p>{t("ui.start.about")}</p>
      <label>
        {t("ui.start.name")} <input size={32} onInput={(event) => (name.value = event.currentTarget.value)} />
      </label>
      <div class="cards">
        <Card title={t("ui.start.position")} about={t("ui.start.position-about")}>
          {starter(t("ui.start.new-position"), () =>
            addBlank("scenario", title(t("ui.my-position")), `${TABLE}given:\n  phase: combat\n`),
          )}
        </Card>
        <Card title={t("ui.start.game")} about={t("ui.start.game-about")}>
          {starter(t("ui.start.new-game"), () => addBlank("scenario", title(t("ui.my-game")), TABLE))}
        </Card>
        <Card title={t("ui.start.rules")} about={t("ui.start.rules-about")}>
          {starter(t("ui.start.new-rules"), () => addBlank("ruleset", title(t("ui.my-rules"))))}
        </Card>
        <Card title={t("ui.start.board")} about={t("ui.start.board-about")}>
          <FileButton
            primary
            label={t("ui.start.photo")}
            accept="image/*"
            take={([photo]) => enqueue(() => photo && addPhoto(photo, title(t("ui.my-board"))))}
          />
          <FileButton
            label={t("ui.start.table")}
            accept=".csv,.tsv,.txt,.dot,.gv,.xml"
            multiple
            take={(files) => enqueue(() => addChosen(files))}
          />
          <button onClick={() => enqueue(() => addBlank("map", title(t("ui.my-board"))))}>{t("ui.start.blank")}</button>
        </Card>
      </div>
      <div class="lists">
        <section>
          <h3>{isServed ? t("ui.start.folder") : t("ui.start.kept")}</h3>
          {listing.value.length === 0 && <p class="faint">{t("ui.start.no-files")}</p>}
          {listing.value.map(({ path, kind }) => (
            <button class="link" onClick={() => enqueue(() => open(path))}>
              {path} <small>{kind && t(`ui.kind.${kind}`)}</small>
            </button>
          ))}
        </section>
        <section>
          <h3>{t("ui.start.examples")}</h3>
          {examples.map(({ path, about }) => (
            <button class="link" lang="en" onClick={() => enqueue(() => addExample(path))}>
              {about}
            </button>
          ))}
        </section>
      </div>
      <p class="faint">{t("ui.start.assumed")}</p>
      {!isServed && <p class="faint">{t("ui.start.left-out")}</p>}
    </div>
  );
}
