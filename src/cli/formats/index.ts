import type { FormatMaker } from "./format.ts";
import { githubFormat } from "./github.ts";
import { jsonFormat } from "./json.ts";
import { sarifFormat } from "./sarif.ts";
import { textFormat } from "./text.ts";

export const FORMATS = {
  text: textFormat,
  json: jsonFormat,
  sarif: sarifFormat,
  github: githubFormat,
} satisfies Record<string, FormatMaker>;
