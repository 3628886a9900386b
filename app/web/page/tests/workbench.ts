import { test as base, expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

export const project = resolve("../../..");
export const program = process.env.DUSTCHECK ?? join(project, "build/dustcheck");
export const htmlFile = join(project, "build-web/dustcheck.html");

/** The page as a user drives it, served from `folder` or else downloading into it. */
export class Workbench {
  address = pathToFileURL(htmlFile).href;
  private server?: ChildProcessWithoutNullStreams;

  constructor(
    readonly page: Page,
    readonly folder: string,
    readonly isServed: boolean,
  ) {}

  async start(port = "0"): Promise<void> {
    if (this.isServed) {
      this.server = spawn(program, ["serve", this.folder, "--port", port]);
      for await (const line of createInterface(this.server.stdout)) {
        this.address = line;
        if (line.startsWith("http")) break;
      }
    }
    await this.page.goto(this.address);
    await this.settled();
  }

  async stop(): Promise<void> {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("main[aria-busy=false]")).toBeVisible();
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByLabel(name, { exact: true }).and(this.page.locator("input, select"));
  }

  area(name: string): Locator {
    return this.page.locator(`[data-area="${name}"]`);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).click();
      await this.settled();
    }
  }

  async point(...areas: string[]): Promise<void> {
    for (const name of areas) {
      await this.area(name).locator(".face, circle").first().click({ force: true });
      await this.settled();
    }
  }

  async enter(name: string, value: string): Promise<void> {
    await this.field(name).fill(value);
    await this.field(name).press("Enter");
    await this.settled();
  }

  async choose(name: string, value: string): Promise<void> {
    await this.field(name).selectOption(value);
    await this.settled();
  }

  async tick(name: string): Promise<void> {
    await this.field(name).click();
    await this.settled();
  }

  async unfold(text: string | RegExp): Promise<void> {
    await this.page.locator("summary").getByText(text).click();
  }

  /** Paths, or texts by their files' names. */
  async open(files: string[] | Record<string, string>, button = "Open…"): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const given = Array.isArray(files)
      ? files
      : Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
    await (await choosing).setFiles(given);
    await expect(this.page.locator("main.work")).toBeVisible();
    await this.settled();
  }

  /** What the button downloads, which is `count` files. */
  async download(button: string, count = 1): Promise<Buffer> {
    const paths: string[] = [];
    const keep = async (file: import("@playwright/test").Download): Promise<void> => {
      const path = join(this.folder, file.suggestedFilename());
      await file.saveAs(path);
      paths.push(path);
    };
    this.page.on("download", keep);
    await this.press(button);
    await expect.poll(() => paths.length, { timeout: 90_000 }).toBe(count);
    this.page.off("download", keep);
    return readFileSync(paths[0]!);
  }

  /** The text of the open file, once it and the files that it names, `count` in all, are in the folder. */
  async save(count = 1): Promise<string> {
    await (this.isServed ? this.press("Save") : this.download("Save", count));
    await this.button("Close", this.page.getByRole("alert")).click();
    return readFileSync(join(this.folder, await this.field("File").inputValue()), "utf8");
  }

  /** The same, and `dustcheck run` must pass on it. */
  async savePassing(count = 1): Promise<string> {
    const text = await this.save(count);
    const ran = spawnSync(program, ["run", await this.field("File").inputValue()], {
      cwd: this.folder,
      encoding: "utf8",
    });
    expect(ran.status, text + ran.stdout + ran.stderr).toBe(0);
    return text;
  }

  async typeAtEnd(text: string): Promise<void> {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.insertText(text);
  }
}

export const test = base.extend<{ bench: Workbench }>({
  bench: async ({ page }, use, info) => {
    const folder = info.outputPath("folder");
    mkdirSync(folder, { recursive: true });
    const faults: Error[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const bench = new Workbench(page, folder, info.project.name === "served");
    try {
      await bench.start();
      await use(bench);
    } finally {
      await bench.stop();
    }
    expect(faults).toEqual([]);
  },
});

export const FRONT = `# A comment at the top
scenario: The front
map:
  land: [lyon, turin, milan, nice]
  links: {lyon: [turin, nice], turin: [milan]}
given:
  phase: production  # and one beside a value
  board:
    lyon: {owner: red, tank: 3, mech: 1, centre: true}
    turin: {owner: blue, tank: 2}
`;
