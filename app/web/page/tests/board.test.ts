import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FRONT, project, test } from "./workbench.ts";

test("a position is put down, and an illegal try gets its ruling and is kept", async ({ bench, page }) => {
  await bench.press("New position");
  await bench.point("iberia", "iberia");
  await bench.press("Blue");
  await bench.point("paris", "sahara", "brazil");
  await bench.press("Play");
  await expect(bench.area("iberia")).toHaveClass(/lit/);
  await bench.point("iberia");
  await expect(bench.area("brazil")).not.toHaveClass(/lit/);
  await bench.point("brazil");
  await bench.press("Attack");
  await expect(page.locator(".ruling")).toContainText(/attack\.adjacent.*Source:/);
  await bench.press("Keep as an illegal step");
  expect(await bench.savePassing()).toMatch(/iberia: \{owner: red, tank: 2\}[^]*illegal: attack.adjacent/);
});

test("a battle shows its dice, count and odds, with rolls entered or thrown, undone, and pinned", async ({
  bench,
  page,
}) => {
  await bench.open({ "front.yaml": FRONT });
  await bench.point("lyon", "turin");
  await bench.press("Attack");
  const battle = page.locator(".battle");
  await expect(battle).toContainText("Dice: 5");
  await expect(battle).toContainText(/Captured \d+(\.\d)?%/);
  await bench.press("0");
  await expect(battle).toContainText("Ceasefire count: 1 of 3");
  await bench.press("Throw the dice", "Undo", "Undo");
  await expect(battle).toContainText("Ceasefire count: 0 of 3");
  await bench.press("Redo");
  await bench.choose("Retreat", "defender");
  await bench.button("Tank", battle).click();
  await expect(bench.area("milan")).toHaveAccessibleName(/Blue: 1 × Tank/);
  await bench.press("0", "1", "Pin", "Pin what is ticked");
  expect(await bench.savePassing()).toMatch(/expect:[^]*outcome: captured/);
  await bench.press("To the start", "One step on");
  await expect(page.locator(".situation")).toContainText(/movement/i);
});

test("a game goes from the deal into its first round by pointing", async ({ bench, page }) => {
  await bench.press("New game", "Deal", "Play the rest at random");
  while (!(await bench.button("End reinforcement").isVisible())) {
    await bench.point((await page.locator(".area.lit").first().getAttribute("data-area"))!);
  }
  await bench.point((await page.locator(".area.lit").first().getAttribute("data-area"))!);
  await bench.press("Tank: one more", "Produce", "End reinforcement", "End reinforcement");
  for (const player of ["red", "blue"]) {
    await page.getByRole("group", { name: player }).getByRole("button").first().click();
    await bench.settled();
  }
  await expect(page.locator(".situation")).toContainText(/round 1.*production/i);
  await bench.choose("Buy a card", "random");
  expect(await bench.savePassing()).not.toContain("random");
});

test("a game ends in victory", async ({ bench, page }) => {
  const game = readFileSync(join(project, "scenarios/examples/whole-game.yaml"), "utf8");
  await bench.open({ "game.yaml": game });
  await bench.press("One step back");
  await bench.unfold(/^Step \d+ of/);
  await bench.press("Delete all later steps", "End the turn");
  await expect(page.locator(".situation")).toContainText("Victory for Red");
  await bench.savePassing();
});

test("a house action is filled in on the board", async ({ bench }) => {
  await bench.open({ "front.yaml": `${FRONT}rules: fortresses\n` });
  await bench.press("fortify");
  await expect(bench.area("lyon")).toHaveClass(/lit|picked/);
  await bench.point("lyon");
  await bench.press("Use");
  await expect(bench.area("lyon")).toHaveAccessibleName(/Fortress: 1/);
  expect(await bench.savePassing()).toContain("use: {fortify: {area: lyon}}");
});

test("at the table, phases end by themselves, slips are corrected, and a moment becomes a start", async ({ bench }) => {
  await bench.open({ "front.yaml": FRONT });
  await bench.point("lyon", "nice");
  await bench.press("Tank: one fewer", "Move");
  await bench.point("turin", "milan");
  await bench.press("Move", "Correct", "Mech");
  await bench.point("nice");
  await bench.enter("VP of Blue", "9");
  const text = await bench.savePassing();
  expect(text).toMatch(/end: production[^]*move:[^]*end: combat[^]*move:/);
  expect(text.match(/set:/g)).toHaveLength(1);
  await bench.unfold(/^Step \d+ of/);
  await bench.press("Start a new scenario from here");
  expect(await bench.savePassing()).toMatch(/vp: \{.*blue: 9[^]*nice: \{owner: red, tank: 2, mech: 2\}/);
});

test("the keyboard alone plays a move", async ({ bench, page }) => {
  await bench.open({
    "front.yaml": FRONT.replace(
      "given:",
      "  positions: {lyon: [0, 0], nice: [0, -1], turin: [1, 0], milan: [2, 0]}\ngiven:",
    ),
  });
  await bench.area("lyon").focus();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(bench.button("Move")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(bench.area("nice")).toHaveAccessibleName(/Red: 3 × Tank/);
  await page.keyboard.press("Control+z");
  await expect(bench.area("lyon")).toHaveAccessibleName(/Red: 3 × Tank/);
});
