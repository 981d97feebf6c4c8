import { jsonFormat } from "./json.ts";
import { textFormat } from "./text.ts";

export const FORMATS = { text: textFormat, json: jsonFormat };
