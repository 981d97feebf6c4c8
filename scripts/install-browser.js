// Installs Chromium for the browser tests when the machine has none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./find-browser.js";

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });

// Debian's package brings the system libraries that a bare container lacks.
if (!findBrowser() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
}
if (!findBrowser()) run("npx playwright install chromium");
if (!findBrowser()) {
  console.error("Chromium could not be installed. Install it yourself, or set CHROMIUM_PATH to its executable.");
  process.exit(1);
}
