import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { Status } from "../ui/Mark.tsx";
import { repairer } from "./repairs.ts";
import typography from "../ui/typography.module.css";
import styles from "./Diff.module.css";

export function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const texts = useMemo(() => ({ before, after }), [before, after]);
  const {
    data: lines,
    error,
    isPending,
  } = useQuery({
    queryKey: ["diff", texts],
    queryFn: async ({ signal }) => (await repairer.run((api) => api.diffLines(before, after), signal)) ?? null,
    // The earlier lines stay while the next are worked out, so that typing makes nothing jump.
    placeholderData: keepPreviousData,
  });
  if (isPending) return <p className={typography.muted}>Comparing the texts…</p>;
  if (error) return <Status tone="error">{`The texts could not be compared. ${error.message}`}</Status>;
  if (!lines) return <p className={typography.muted}>Too many lines change to show them.</p>;
  return (
    <pre className={styles.diff}>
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
