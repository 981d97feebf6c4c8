// Runs before the build of a git install. A global one, such as pre-commit makes, comes without the development packages.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/vite")) {
  const { npm_config_global: isGlobal, npm_config_install_links: installsLinks } = process.env;
  if (isGlobal === "true" && installsLinks !== "true") {
    // npm would report success, and leave a link to a clone that it has deleted.
    console.error("cardlens: a global install from a git URL needs --install-links.");
    process.exit(1);
  }
  // The options of the install that runs this script would otherwise send the packages to the global folder.
  execSync("npm ci --ignore-scripts --include=dev --global=false --prefix=.", { stdio: "inherit" });
}
