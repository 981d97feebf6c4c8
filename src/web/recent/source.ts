import { visible } from "../../core/common/words.ts";
import type { Source } from "../workspace/document.ts";

const SOURCES: Record<Source["kind"], string> = {
  file: "File",
  link: "Link",
  fetch: "Fetched",
  example: "Example",
  paste: "Pasted",
  draft: "Draft",
  copy: "Earlier text",
};

export const describeSource = ({ kind, name }: Source): string => SOURCES[kind] + (name ? `: ${visible(name)}` : "");
