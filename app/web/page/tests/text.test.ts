import { expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FRONT, test } from "./workbench.ts";

test("typing shows on the board, errors are underlined, and comments survive", async ({ bench, page }) => {
  await bench.open({ "front.yaml": FRONT });
  await bench.typeAtEnd("    milan: {owner: blue, tnak: 1}\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("tnak");
  await expect(page.locator(".problems")).toContainText("did you mean 'tank'?");
  await bench.press("Undo");
  await bench.typeAtEnd("    milan: {owner: blue, mech: 4}\n");
  await expect(bench.area("milan")).toHaveAccessibleName(/4 × Mech/);
  await bench.press("End production");
  expect(await bench.savePassing()).toBe(`${FRONT}    milan: {owner: blue, mech: 4}\nsteps:\n  - end: production\n`);
});

test("keys, names and rule IDs are completed", async ({ bench, page }) => {
  await bench.open({ "front.yaml": FRONT });
  for (const [typed, letter, offered] of [
    ["st", "e", "steps"],
    ["ps:\n  - att", "a", "attack"],
    ["ck: {from: l", "y", "lyon"],
    ["on, to: milan, units: {m", "e", "mech"],
    ["ch: 1}}\n    illegal: turn.p", "h", "turn.phase"],
  ] as const) {
    await bench.typeAtEnd(typed);
    await page.keyboard.type(letter);
    await expect(page.locator(".cm-tooltip-autocomplete").getByRole("option").first()).toHaveText(offered);
    await page.keyboard.press("Escape");
  }
});

test("a user's text stays text", async ({ bench, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await bench.open({ "odd.yaml": FRONT.replaceAll("nice", `"${name}"`).replace("The front", `"</script>${name}"`) });
  await bench.point("lyon", name);
  await bench.press("Move", "Steps");
  await expect(page.locator(".steps")).toContainText(name);
  await expect(page.locator("img:not(.cm-widgetBuffer)")).toHaveCount(0);
  await bench.savePassing();
});

test("it speaks Italian, rulings too", async ({ bench, page }) => {
  await bench.open({ "front.yaml": FRONT });
  await bench.choose("Language", "it");
  await bench.point("turin", "nice");
  await bench.press("Muovi");
  await expect(page.locator(".ruling")).toContainText(/Non consentito.*Fonte/);
  await expect(page.locator("body")).not.toContainText(/\bui\./);
  await bench.press("Nuovo", "Nuova posizione");
  await expect(bench.area("paris")).toContainText("Parigi");
  await bench.choose("Lingua", "en");
  await expect(bench.area("paris")).toContainText("Paris");
});

test("unsaved work outlasts a reload and a runaway expression", async ({ bench, page }) => {
  await bench.open({ "front.yaml": FRONT });
  await bench.press("End production");
  await bench.typeAtEnd("expect: {that: '(function() while true do end end)()'}\n");
  await expect(page.locator(".problems li, .failure").first()).toBeVisible();
  await page.reload();
  await bench.settled();
  expect(await bench.save()).toMatch(/end: production\n.*while true/);
});

test("Save takes only the files that are named, and says so if the scenario fails", async ({ bench, page }) => {
  const files = { "our-rules.yaml": "ruleset: ours\n", "rules.yaml": "ruleset: trial\n" };
  await bench.open({ "front.yaml": `${FRONT}rules: our-rules.yaml  # not rules.yaml\nexpect: {round: 9}\n`, ...files });
  await (bench.isServed ? bench.press("Save") : bench.download("Save", 2));
  await expect(page.getByRole("alert")).toContainText(/front.yaml, our-rules.yaml\s+The scenario fails/);
  await bench.press("Take out the last expect");
  await bench.savePassing(2);
});

test("a piece changes one number of an area in block style", async ({ bench }) => {
  const text = `${FRONT}    nice:\n      owner: red  # Anna\n      tank: 1  # a guard\n`;
  await bench.open({ "front.yaml": text });
  await bench.press("Set up");
  await bench.point("nice");
  expect(await bench.save()).toBe(text.replace("1  # a guard", "2  # a guard"));
});

test("a stopped server loses no work, and a save overwrites no change on disk", async ({ bench, page }) => {
  test.skip(!bench.isServed, "The HTML file has no server.");
  await bench.open({ "front.yaml": FRONT });
  await bench.save();
  await bench.stop();
  await bench.typeAtEnd("# mine\n");
  await expect(page.getByRole("alert")).toContainText("not answering");
  writeFileSync(join(bench.folder, "front.yaml"), `${FRONT}# theirs\n`);
  await bench.start(new URL(bench.address).port);
  await bench.press("Save");
  await expect(page.getByRole("alert")).toContainText("changed elsewhere");
  await bench.press("Save mine as a copy");
  expect(readFileSync(join(bench.folder, "front.yaml"), "utf8")).toBe(`${FRONT}# theirs\n`);
  expect(readFileSync(join(bench.folder, "front-2.yaml"), "utf8")).toBe(`${FRONT}# mine\n`);
});

test("a link carries a scenario and its rules to another browser", async ({ bench, page, browser }) => {
  test.skip(bench.isServed, "A served page's address is for its owner alone.");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await bench.open({
    "front.yaml": `${FRONT}rules: club.yaml\n`,
    "club.yaml": "ruleset: club\nproduction: {minimum: 41}\n",
  });
  await bench.press("Share");
  const other = await browser.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.locator(".situation")).toContainText("41");
  await expect(other.locator(".cm-content")).toContainText("A comment at the top");
});
