import { expect } from "@playwright/test";
import { join } from "node:path";
import { FRONT, project, test } from "./workbench.ts";

const boards = join(project, "scenarios/boards");

test("a board is traced on a photo, played on and drawn", async ({ bench, page }) => {
  await bench.open([join(boards, "isles.jpg")], "Photo…");
  await expect(page.locator(".tracer image")).toBeVisible();
  for (const [tool, name, x, y] of [
    ["Land", "West", 200, 300],
    ["Land", "Middle: it's here", 330, 200],
    ["Land", "Slip", 700, 150],
    ["Seas", "Sound", 500, 330],
  ] as const) {
    await bench.press(tool);
    await page.locator(".tracer svg").first().click({ position: { x, y } });
    await page.keyboard.type(`${name}\n`);
    await bench.settled();
  }
  await bench.press("Links");
  await bench.point("Sound", "West", "Slip", "Sound", "West", "Middle: it's here");
  await bench.press("Capitals");
  await bench.point("West");
  await bench.press("VK deposits");
  await bench.point("Slip");
  await bench.enter("Name", "East");
  await bench.area("East").press("Shift+ArrowDown");
  await bench.settled();
  const map = await bench.save(2);
  expect(map).toMatch(/capitals: \[West\][^]*vk: \[East\]/);
  expect(map).toMatch(/Sound: \[West, East\]/);
  expect(map).not.toContain("Slip");

  await page.reload();
  await bench.press("Play on this board");
  await bench.point("West");
  await expect(page.locator(".scenario image")).toBeVisible();
  await bench.press("Print");
  expect(String(await bench.download("Download"))).toMatch(/<image[^]*Middle: it/);
  await bench.choose("As", "png");
  expect((await bench.download("Download")).subarray(1, 4).toString()).toBe("PNG");
});

test("a table is imported, and an area is deleted from it", async ({ bench, page }) => {
  await bench.open([join(boards, "links.csv"), join(boards, "areas.csv")], "Table…");
  await expect(page.locator(".dot")).toHaveCount(11);
  await bench.point("Millbrook");
  await bench.press("Delete this area");
  await expect(page.locator(".dot")).toHaveCount(10);
  expect(await bench.save()).not.toContain("Millbrook");
});

test("the rulebook, the diagrams and the report are downloaded", async ({ bench }) => {
  await bench.open({ "front.yaml": `${FRONT}tags: [turn.phase]\nsteps:\n  - end: production\n` });
  await bench.press("Print");
  for (const [piece, sign] of [
    ["Rulebook", /src="data:image\/svg[^]*The front/],
    ["Order of play", /<svg[^]*Production/],
    ["Battle diagram", /<svg[^]*Ceasefire/],
    ["Replay report", /The front/],
  ] as const) {
    await bench.press(piece);
    expect(String(await bench.download("Download"))).toMatch(sign);
  }
});
