import { type ReactNode, useCallback } from "react";
import { Status } from "../ui/Mark.tsx";
import { useTask } from "../workers/useTask.ts";
import { repairer } from "./repairs.ts";

export function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const compare = useCallback(
    (signal: AbortSignal) => repairer.run((api) => api.diffLines(before, after), signal),
    [before, after],
  );
  const { result: lines, error, isPending } = useTask(compare);
  // The earlier lines stay while the next are worked out, so that typing makes nothing jump.
  if (isPending && !lines) return <p className="muted">Comparing the texts…</p>;
  if (error !== undefined) return <Status tone="error">{`The texts could not be compared. ${error}`}</Status>;
  if (!lines) return <p className="muted">Too many lines change to show them.</p>;
  return (
    <pre className="diff">
      {lines.map(({ sign, parts }, index) => {
        const Tag = sign === "+" ? "ins" : sign === "-" ? "del" : "span";
        return (
          <Tag key={index}>
            {sign} {parts.map(({ text, isChanged }, part) => (isChanged ? <mark key={part}>{text}</mark> : text))}
          </Tag>
        );
      })}
    </pre>
  );
}
