import { expect } from "@playwright/test";
import { FRONT, test } from "./workbench.ts";

// The same clicks as docs/tutorial.md.
test("the tutorial goes from nothing to a guarded house rule and its aid", async ({ bench, page }) => {
  await bench.press("New house rules");
  await bench.unfold("Combat");
  await bench.enter("combat.capital_lock", "10");
  await expect(page.getByRole("region", { name: "Examples of the standard rules" })).toContainText("passed → failed");
  await bench.unfold(/^Recipes/);
  await bench.tick("fortresses");
  await bench.enter("fort_cost", "3");
  await bench.press("Try them on the board");
  await bench.point("iberia", "iberia", "iberia");
  await bench.press("Blue");
  await bench.point("paris");
  await bench.enter("VP of Blue", "9");
  await bench.press("Play");
  await bench.point("iberia", "paris");
  await bench.press("Attack");
  await expect(page.locator(".ruling")).toContainText(/attack\.capital-lock.*10 VP/);
  await bench.press("Keep as an illegal step", "Correct");
  await bench.enter("VP of Blue", "10");
  await bench.press("Play");
  await bench.point("iberia", "paris");
  await bench.press("Attack");
  await expect(page.locator(".battle")).toContainText("Captured");
  await bench.savePassing(2);

  await bench.choose("File", "our-rules.yaml");
  const own = page.getByRole("region", { name: "Your scenarios" });
  await expect(own).toContainText("0 of 1");
  await bench.unfold("Combat");
  await bench.enter("combat.capital_lock", "11");
  await expect(own).toContainText("passed → failed");
  await bench.press("Undo", "Print");
  expect(String(await bench.download("Download"))).toMatch(/For 3 points, a player may build a fortress/);
});

test("a reading is chosen, reset and compared", async ({ bench, page }) => {
  await bench.press("New house rules");
  await bench.unfold(/^Readings/);
  for (const key of ["ceasefire.count", "movement.garrison"]) {
    await page.getByRole("radiogroup", { name: key }).getByRole("radio", { checked: false }).last().click();
    await bench.settled();
  }
  await bench.button("Reset").first().click();
  await bench.settled();
  expect(await bench.save()).toBe("ruleset: Our rules\nceasefire:\n  count: total\n");
  await bench.press("Check", "Compare rules", "Run");
  await expect(page.locator(".result")).toContainText("ceasefire.count");
  await bench.press("Open it on the board");
  await expect(page.locator(".area").first()).toBeVisible();
  await bench.savePassing();
});

test("readings, odds and explore answer about the step that is shown", async ({ bench, page }) => {
  const result = page.locator(".result");
  await bench.open({ "front.yaml": FRONT });
  await bench.press("End production", "End movement", "Check", "Odds", "Run");
  await expect(result).toContainText(/lyon → turin.*Captured/i);
  await bench.point("lyon", "turin");
  await bench.press("Attack", "Run");
  await expect(result.locator(".chart")).toHaveCount(2);
  await bench.press("Readings", "Run");
  await expect(result).toContainText(/depends on/);
  await bench.press("Explore");
  await bench.enter("Condition", 'outcome ~= "ceasefire"');
  await bench.press("Run", "Open it on the board");
  await expect(page.locator(".failure").first()).toContainText("fails at step");
});

test("random games find a counterexample, and simulation has progress, cancel and charts", async ({ bench, page }) => {
  const result = page.locator(".result");
  await bench.open({ "club.yaml": "ruleset: club\nextends: quick\n" });
  await bench.press("Check", "Simulate");
  await bench.enter("Games", "10000000");
  await bench.press("Run");
  await expect(result).toContainText(/games: [1-9]/);
  await bench.press("Cancel");
  await expect(result).toContainText("Cancelled");
  await bench.enter("Games", "10");
  await bench.press("Run");
  await expect(result.getByRole("table", { name: "Rounds in a game" }).locator("i")).toHaveCount(2);
  await bench.press("Random games");
  await bench.enter("Is this always true?", 'army(player, "mech") < 3');
  await bench.press("Run", "Open it on the board");
  await expect(page.locator(".panel .failure")).toContainText("fails at step");
});
