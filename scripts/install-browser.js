// Installs Chromium for the browser tests when the machine has none, and with --firefox also Firefox.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser, findFirefox } from "./find-browser.js";

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });

/** Debian's packages bring the system libraries that a bare container lacks. */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);
}

function fail(browser, variable) {
  console.error(`${browser} could not be installed. Install it yourself, or set ${variable} to its executable.`);
  process.exit(1);
}

if (!findBrowser()) installFromDebian("chromium");
if (!findBrowser()) run("npx playwright install chromium");
if (!findBrowser()) fail("Chromium", "CHROMIUM_PATH");

if (process.argv.includes("--firefox")) {
  if (!findFirefox()) installFromDebian("firefox-esr");
  if (!findFirefox()) fail("Firefox", "FIREFOX_PATH");
}
