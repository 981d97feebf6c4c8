import { compactFormat } from "./compact.ts";
import type { FormatMaker } from "./format.ts";
import { githubFormat } from "./github.ts";
import { jsonFormat } from "./json.ts";
import { markdownFormat } from "./markdown.ts";
import { sarifFormat } from "./sarif.ts";
import { textFormat } from "./text.ts";

export const FORMATS = {
  text: textFormat,
  json: jsonFormat,
  sarif: sarifFormat,
  github: githubFormat,
  markdown: markdownFormat,
  compact: compactFormat,
} satisfies Record<string, FormatMaker>;

export type FormatName = keyof typeof FORMATS;
