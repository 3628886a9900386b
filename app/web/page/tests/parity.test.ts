import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Reply, Reports } from "../src/engine/types.ts";
import { program, project, test } from "./workbench.ts";

test("every shipped scenario has the verdict and final state of the native program", async ({ bench, page }) => {
  test.skip(bench.isServed, "The served page has the native program.");
  const folder = join(project, "scenarios");
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const uploads = Object.fromEntries(
    all.filter((path) => /\.(yaml|jpg)$/.test(path)).map((path) => [path, readFileSync(join(folder, path), "base64")]),
  );
  const paths = all.filter((path) => path.endsWith(".yaml")).sort();
  const native = spawnSync(program, ["run", ...paths, "--format", "json"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  const wanted = (JSON.parse(native.stdout) as Reports["run"]).scenarios;

  // The question goes to the page's own worker, in place of the next one that the page asks.
  const answer = page.evaluate(
    (question) =>
      new Promise<string>((resolve) => {
        Worker.prototype.postMessage = new Proxy(Reflect.get(Worker.prototype, "postMessage"), {
          apply(post, worker: Worker) {
            worker.onmessage = ({ data }: MessageEvent<{ answer?: string }>) => data.answer && resolve(data.answer);
            Reflect.apply(post, worker, [question]);
          },
        });
        dispatchEvent(new Event("focus"));
      }),
    JSON.stringify({ ask: "run", paths, final: true, uploads }),
  );
  const got = (JSON.parse(await answer) as Reply<Reports["run"]>).report?.scenarios;
  expect(wanted.filter(({ final }) => final).length).toBeGreaterThan(300);
  expect(got).toEqual(wanted);
  console.log(`${wanted.length} scenarios agree`);
});
