// The manual's pictures of the workbench. scripts/gallery runs this, and names the folder in SHOTS.
import { expect } from "@playwright/test";
import { join } from "node:path";
import { project, test } from "./workbench.ts";

const at = (name: string): { path: string } => ({ path: join(process.env.SHOTS ?? "", `${name}.png`) });

test("a battle", async ({ bench, page }) => {
  await bench.open([join(project, "scenarios/examples/six-players.yaml")]);
  while (!(await page.locator(".battle").isVisible())) await bench.press("One step back");
  await expect(page.locator(".odds")).toBeVisible();
  await page.screenshot(at("workbench"));
});

test("the forms", async ({ bench, page }) => {
  await bench.press("New house rules");
  await bench.unfold("Combat");
  await bench.enter("combat.capital_lock", "10");
  await expect(page.locator(".verdicts .failed").first()).toBeVisible();
  await page.screenshot(at("workbench-rules"));
});

test("the tracer", async ({ bench, page }) => {
  await bench.open(["isles-painted.yaml", "isles.jpg"].map((name) => join(project, "scenarios/boards", name)));
  await bench.press("Links");
  await bench.point("Millbrook");
  await page.screenshot(at("workbench-tracer"));
});
