import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { htmlFile, program, project, test } from "./workbench.ts";

const ROUNDS = 20;

/** Milliseconds from a click to the end of the first frame that shows its answer. */
function timeOfClick(page: Page, selector: string, text = ""): Promise<number> {
  return page.evaluate(
    async ([wanted = "", label = ""]) => {
      const target = [...document.querySelectorAll(wanted)].find((one) => label === "" || one.textContent === label)!;
      const start = performance.now();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (document.querySelector("main[aria-busy=true]"));
      return performance.now() - start;
    },
    [selector, text],
  );
}

function report(what: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[times.length >> 1]?.toFixed(0)} ms, worst ${times.at(-1)?.toFixed(0)} ms`);
}

test("clicks on a six-player world", async ({ bench, page }) => {
  spawnSync(program, ["fuzz", "--players", "6", "--games", "1", "--max-rounds", "5", "--record", "games"], {
    cwd: bench.folder,
  });
  const games = join(bench.folder, "games");
  for (const [what, path] of [
    ["a position", join(project, "scenarios/examples/six-players.yaml")],
    ["a recorded game", join(games, readdirSync(games)[0]!)],
  ] as const) {
    await bench.open({ "game.yaml": readFileSync(path, "utf8").replace(/^expect:[^]*/m, "") });
    while (!(await bench.button("End the turn").isVisible())) await bench.press("One step back");
    console.log(`${what}, ${await page.locator(".timeline summary").textContent()}`);
    const times = { pick: [] as number[], act: [] as number[], undo: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      times.pick.push(await timeOfClick(page, '[data-area="paris"]'));
      times.act.push(await timeOfClick(page, "button", "End the turn"));
      times.undo.push(await timeOfClick(page, "button", "Undo"));
    }
    Object.entries(times).forEach(([click, all]) => report(`  ${click}`, all));
  }
});

test("the time until the page is ready", async ({ bench, browser }) => {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage();
    await page.goto(bench.address);
    times.push(
      Number(await (await page.waitForFunction(() => document.querySelector("main") && performance.now())).jsonValue()),
    );
    await page.close();
  }
  report("ready", times);
  if (!bench.isServed) console.log(`size: ${(statSync(htmlFile).size / 1e6).toFixed(1)} MB`);
});
