// Writes new JSON in the style of the text that it goes into.
import type { Span } from "./edits.ts";
import { Place } from "./place.ts";

export function placesIn(draft: Draft, found: Place[] = []): Place[] {
  if (draft instanceof Place) found.push(draft);
  else if (Array.isArray(draft)) for (const item of draft) placesIn(item, found);
  else if (typeof draft === "object" && draft !== null) for (const key in draft) placesIn(draft[key]!, found);
  return found;
}

/** Each new line repeats its indentation, so an absurd one would blow the text up. */
const WIDEST_STEP = 8;
const WIDEST_INDENT = 200;

export class Renderer {
  readonly lineBreak: string;
  /** One level of indentation. */
  readonly step: string;
  /** After a colon, and after a comma within a line. */
  readonly space: string;

  constructor(
    private readonly json: string,
    private readonly spanOf: (place: Place) => Span,
  ) {
    this.lineBreak = /\r\n?|\n/.exec(json)?.[0] ?? "\n";
    const [, outer = "", inner = "  "] = /^([ \t]*)\{[ \t]*[\r\n]+([ \t]*)"/m.exec(json) ?? [];
    this.step = (inner.slice(outer.length) || inner).slice(0, WIDEST_STEP);
    this.space = /"\s*:(\s?)/.exec(json)?.[1] ? " " : "";
  }

  /** The white space before an offset, when nothing else stands before it on its line. */
  indentBefore(offset: number): string | undefined {
    let start = offset;
    while (offset - start < WIDEST_INDENT && /[ \t]/.test(this.json[start - 1] ?? "")) start--;
    return start === 0 || /[\r\n]/.test(this.json[start - 1]!) ? this.json.slice(start, offset) : undefined;
  }

  member(key: string, draft: Draft, indent: string | undefined): string {
    return `${JSON.stringify(key)}:${this.space}${this.value(draft, indent)}`;
  }

  /** With no `indent`, on one line. */
  value(draft: Draft, indent: string | undefined): string {
    if (draft instanceof Place) return this.copy(this.spanOf(draft), indent);
    if (typeof draft !== "object" || draft === null) return JSON.stringify(draft);
    const inner = indent === undefined ? undefined : indent + this.step;
    const isList = Array.isArray(draft);
    const parts = isList
      ? draft.map((item) => this.value(item, inner))
      : Object.keys(draft).map((key) => this.member(key, draft[key]!, inner));
    return isList ? `[${this.inside(parts, indent)}]` : `{${this.inside(parts, indent)}}`;
  }

  /** What stands between the brackets of a container whose own line has this indentation. */
  inside(parts: string[], indent: string | undefined): string {
    if (indent === undefined || parts.length === 0) return parts.join(`,${this.space}`);
    const newLine = this.lineBreak + indent;
    return parts.map((part) => newLine + this.step + part).join(",") + newLine;
  }

  /** JSON strings hold no raw line breaks, so re-indenting cannot change a value. */
  private copy({ start, end }: Span, indent = ""): string {
    const ownIndent = this.indentBefore(end - 1) ?? "";
    return this.json.slice(start, end).replaceAll(this.lineBreak + ownIndent, this.lineBreak + indent);
  }
}

/** JSON to write. A `Place` inside it is copied from the card's text, spelling and all. */
export type Draft = null | boolean | number | string | Place | Draft[] | { [key: string]: Draft };
