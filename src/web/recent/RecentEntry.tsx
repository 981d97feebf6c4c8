import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { visible } from "../../core/common/words.ts";
import { summarize } from "../analysis/summary.ts";
import { Status } from "../ui/Mark.tsx";
import type { Source, StoredDocument } from "../workspace/document.ts";
import { CardVersion, Time } from "./Versions.tsx";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./RecentEntry.module.css";

interface Props {
  doc: StoredDocument;
  isCurrent?: boolean;
  onChoose: () => void;
  children?: ReactNode;
}

export function RecentEntry({ doc, isCurrent, onChoose, children }: Props): ReactNode {
  const { data: summary } = useQuery({ queryKey: ["summary", doc], queryFn: ({ signal }) => summarize(doc, signal) });
  const { text, source, isEdited, isCopy, time } = doc;
  const start = visible(text.slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 40));
  return (
    <li className={styles.entry} aria-current={isCurrent || undefined}>
      <div>
        <button className={`${controls.jump} ${styles.name}`} onClick={onChoose}>
          {summary?.agent || start || "Empty text"}
        </button>
        <p className={typography.facts}>
          {summary && <Status tone={summary.tone}>{summary.verdict}</Status>}
          <CardVersion text={text} />
          <span>{describeSource(source)}</span>
          {isEdited && <span>{isCopy ? "edited copy" : "edited"}</span>}
          <Time time={time} />
          {isCurrent && <span>in the editor</span>}
        </p>
      </div>
      {children}
    </li>
  );
}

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
