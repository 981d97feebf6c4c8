// Installs the locked packages when they are missing or older than the lockfile.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // No dependency needs its install script, and ours would build a second time.
  execSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit" });
}
