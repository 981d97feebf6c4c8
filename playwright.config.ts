import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // The SDK's servers log every error that they answer with.
  quiet: true,
  use: {
    // Without a graphics card, Chromium would emulate one.
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
    // A turning spinner keeps a core busy with painting.
    reducedMotion: "reduce",
    viewport: { width: 1360, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
