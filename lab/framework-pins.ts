// The release at which the lab pins each framework's package, and whether a newer one is out.
import type { Framework } from "../src/core/frameworks/framework.ts";
import { newerRelease } from "./sdks.ts";
import { pinIn, publishedOnNpm, publishedOnPypi } from "./toolchains.ts";

/** The SDKs' servers run from the packages of the SDKs' own programs. */
const SDK_PIN_FILES: Record<string, string> = { "js-sdk": "../package.json", "python-sdk": "python/requirements-1.in" };

/** The version numbers of @mastra/server that start with 2 were published before its 1.0. */
const STRAY_RELEASES: Record<string, RegExp> = { "@mastra/server": /^2\.0\.[0-4]$/ };

export function pinOf({ id, language, release }: Framework): { name: string; version: string } {
  const name = release.split(" ")[0]!;
  const file = SDK_PIN_FILES[id] ?? (language === "js" ? "frameworks/js/package.json" : `frameworks/python/${id}.in`);
  return { name, version: pinIn(file, language === "js" ? `"${name}": "(\\d.*)"` : `^${name}(?:\\[.*\\])?==(.+)`) };
}

/** A package that is pinned at a beta is compared with its betas too. */
export function newerReleaseOfFramework(framework: Framework): string[] {
  const { name, version } = pinOf(framework);
  const wanted = version.includes("b") ? /^\d+\.\d+\.\d+(b\d+)?$/ : /^\d+\.\d+\.\d+$/;
  const published = (framework.language === "js" ? publishedOnNpm : publishedOnPypi)(name);
  const releases = published.filter((each) => wanted.test(each) && !STRAY_RELEASES[name]?.test(each));
  return newerRelease(framework.id, name, version, releases);
}
