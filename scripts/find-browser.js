import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The Chromium to test in: CHROMIUM_PATH, then PATH, then Playwright's own download. */
export function findBrowser() {
  const installed = onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  return process.env.CHROMIUM_PATH || [...installed, chromium.executablePath()].find((file) => existsSync(file));
}

/** The Firefox to test in: FIREFOX_PATH, then PATH, then where macOS keeps it. */
export function findFirefox() {
  const installed = [...onPath("firefox-esr", "firefox"), "/Applications/Firefox.app/Contents/MacOS/firefox"];
  return process.env.FIREFOX_PATH || installed.find((file) => existsSync(file));
}
