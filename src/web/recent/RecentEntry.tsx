import { type ReactNode, useCallback } from "react";
import { visible } from "../../core/words.ts";
import { summarize } from "../analysis/summary.ts";
import type { StoredDocument } from "../storage/database.ts";
import { Status } from "../ui/Mark.tsx";
import { useTask } from "../workers/useTask.ts";
import { describeSource } from "./source.ts";
import "./recent.css";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  doc: StoredDocument;
  isCurrent?: boolean;
  onChoose: () => void;
  /** More buttons. */
  children?: ReactNode;
}

export function RecentEntry({ doc, isCurrent, onChoose, children }: Props): ReactNode {
  const { result: summary } = useTask(useCallback((signal: AbortSignal) => summarize(doc, signal), [doc]));
  const { text, source, isEdited, time } = doc;
  const start = visible(text.slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 40));
  return (
    <li aria-current={isCurrent || undefined}>
      <div>
        <button className="jump" onClick={onChoose}>
          {summary?.agent || start || "Empty text"}
        </button>
        <p className="facts">
          {summary && <Status tone={summary.tone}>{summary.verdict}</Status>}
          <span>{describeSource(source)}</span>
          {isEdited && <span>edited</span>}
          <time dateTime={new Date(time).toISOString()}>{times.format(time)}</time>
          {isCurrent && <span>in the editor</span>}
        </p>
      </div>
      {children}
    </li>
  );
}
