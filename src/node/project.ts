// A project's settings file.
import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { assertConfig, type Config, ConfigError } from "../core/settings/config.ts";
import { applyOverrides } from "../core/settings/overrides.ts";
import type { Policy } from "../core/settings/settings.ts";
import { InputError } from "../inspect/address.ts";
import { readJson } from "./read.ts";

export const CONFIG_NAME = "cardlens.config.json";

export interface Project {
  config: Config;
  /** The globs in `overrides` are relative to this folder. */
  folder: string;
}

/** Without a path, the file in the current folder, if there is one. */
export async function readProject(path: string | undefined): Promise<Project> {
  const file = path ?? CONFIG_NAME;
  const config: unknown = path === undefined && !existsSync(file) ? {} : await readJson(file);
  try {
    assertConfig(config);
  } catch (error) {
    throw error instanceof ConfigError ? new InputError(`${file}: ${error.message}`) : error;
  }
  return { config, folder: dirname(resolve(file)) };
}

/** A relative path with forward slashes, since settings and baselines are shared between systems. */
export const portablePath = (folder: string, path: string): string => relative(folder, path).split(sep).join("/");

/** `path` is absent for a card that is no file, to which no override applies. */
export function policyFor({ config, folder }: Project, path: string | undefined): Policy {
  return applyOverrides(config, config.overrides && path && portablePath(folder, path));
}
