import picomatch from "picomatch/posix.js";
import { assertConfig, type Config, type Override } from "./config.ts";
import { type Policy, policyIn } from "./settings.ts";

type Matcher = (path: string) => boolean;

const matchers = new WeakMap<Override, Matcher>();

function matcherOf({ files }: Override): Matcher {
  // A glob that names a folder matches every file in it.
  const expand = (glob: string): string[] =>
    (glob.includes("*") && !glob.endsWith("/") ? [""] : ["", "/**"]).map(
      (end) => glob.replace(/^!?(\.\/)?/, "").replace(/\/$/, "") + end,
    );
  const ignore = files.filter((glob) => glob.startsWith("!")).flatMap(expand);
  const wanted = files.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  // Cards are often kept in `.well-known`.
  return picomatch(wanted.length > 0 ? wanted : "**", { dot: true, ignore });
}

/** Later overrides win. Rules and lists of fields add to the earlier ones, and `require` replaces them. */
export function applyOverrides(config: Config, path: string | undefined): Policy {
  const policy = policyIn(config);
  if (path === undefined) return policy;
  for (const override of config.overrides ?? []) {
    if (!matchers.has(override)) matchers.set(override, matcherOf(override));
    if (!matchers.get(override)!(path)) continue;
    policy.rules = { ...policy.rules, ...override.rules };
    policy.allowFields = [...(policy.allowFields ?? []), ...(override.allowFields ?? [])];
    if (override.harmlessFields) policy.harmlessFields = [...(policy.harmlessFields ?? []), ...override.harmlessFields];
    policy.require = override.require ?? policy.require;
  }
  return policy;
}

/** The options for `check` and `fix` that a parsed settings file sets for one card. Write `path` with `/`. */
export function settingsFor(config: Config, path?: string): Policy {
  assertConfig(config);
  return applyOverrides(config, path?.replace(/^\.\//, ""));
}
