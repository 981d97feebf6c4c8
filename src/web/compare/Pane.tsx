import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { plural, visible } from "../../core/common/words.ts";
import { BOM } from "../../core/json/decode.ts";
import type { Range } from "../../core/json/lines.ts";
import type { Tone } from "../ui/Mark.tsx";
import typography from "../ui/typography.module.css";
import styles from "./Pane.module.css";

/** A card may have 100,000 lines, or one of a million characters. */
const MOST_LINES = 1000;
const LONGEST_PIECE = 1000;

export interface PlaceMark {
  range: Range;
  tone: Tone;
  /** This card has no such place, so the range is the start of what would hold it. */
  isGap: boolean;
}

interface Props {
  title: string;
  text: string;
  /** The worst first. */
  marks: PlaceMark[];
  chosen: { index: number };
}

const holds = ({ range }: PlaceMark, line: number): boolean => range.line <= line && line <= range.endLine;

/** One card's text, with a bar beside each changed line and the chosen change selected. */
export function Pane({ title, text, marks, chosen }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const lines = useMemo(
    () =>
      text
        .slice(text.startsWith(BOM) ? 1 : 0)
        .trimEnd()
        .split(/\r\n?|\n/),
    [text],
  );
  const selected = marks[chosen.index];
  const skipped = Math.max(0, Math.min((selected?.range.line ?? 0) - MOST_LINES / 2, lines.length - MOST_LINES));
  const left = lines.length - skipped - MOST_LINES;

  // scrollIntoView would move the dialog too, and take the list of changes out of sight.
  useLayoutEffect(() => {
    const pane = scroller.current!;
    pane.scrollTop = (pane.querySelector("mark")?.offsetTop ?? 0) - pane.clientHeight / 3;
  }, [chosen]);

  return (
    <div className={styles.pane}>
      <h3>{title}</h3>
      <div ref={scroller} role="group" aria-label={title} tabIndex={0}>
        {skipped > 0 && <p className={typography.muted}>{plural(skipped, "earlier line")}</p>}
        {lines.slice(skipped, skipped + MOST_LINES).map((content, index) => {
          const line = skipped + index + 1;
          const tone = marks.find((mark) => !mark.isGap && holds(mark, line))?.tone;
          return (
            <div key={line} data-line={line} data-tone={tone}>
              <span>{selected && holds(selected, line) ? withMark(content, line, selected) : shown(content)}</span>
            </div>
          );
        })}
        {left > 0 && <p className={typography.muted}>{plural(left, "more line")}</p>}
      </div>
    </div>
  );
}

function withMark(content: string, line: number, { range, tone, isGap }: PlaceMark): ReactNode {
  const start = line === range.line ? range.column - 1 : 0;
  const end = line === range.endLine ? range.endColumn - 1 : content.length;
  return (
    <>
      {shown(content.slice(0, start))}
      <mark data-tone={tone} className={isGap ? styles.gap : undefined}>
        {shown(content.slice(start, end))}
      </mark>
      {shown(content.slice(end))}
    </>
  );
}

function shown(piece: string): string {
  const cut = piece.length > LONGEST_PIECE ? `${piece.slice(0, LONGEST_PIECE)}…` : piece;
  return visible(cut.replaceAll("\t", "  "));
}
