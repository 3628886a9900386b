import { defineConfig } from "@playwright/test";

// `served` needs build/dustcheck, and `file` build-web/dustcheck.html too. Benchmarks and screenshots run only when asked for.
export default defineConfig({
  testDir: "tests",
  testMatch: process.env.BENCH ? "*.bench.ts" : process.env.SHOTS ? "*.shots.ts" : "*.test.ts",
  timeout: 120_000,
  expect: { timeout: 45_000 },
  workers: 1,
  reporter: "list",
  forbidOnly: true,
  projects: [{ name: "served" }, { name: "file" }],
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
