import type { ReactNode } from "react";
import { CopyButton } from "../ui/CopyButton.tsx";
import styles from "./RemedyDiff.module.css";

const TAGS: Record<string, "ins" | "del" | undefined> = { "+": "ins", "-": "del" };

/** A selection leaves out each line's sign, so that the lines can be pasted as they are. */
export default function RemedyDiff({ children }: { children: string }): ReactNode {
  const lines = children.split("\n");
  const newLines = lines.flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
  return (
    <div className={styles.remedyDiff}>
      <p>
        <span>Remove a − line if you have it. The dots are your own code.</span>
        <CopyButton text={newLines.join("\n")}>Copy the new lines</CopyButton>
      </p>
      <pre role="group" aria-label="Code for the remedy" tabIndex={0}>
        {lines.map((line, index) => {
          const Line = TAGS[line[0]!] ?? "span";
          return (
            <Line key={index}>
              <span className={styles.sign}>{line[0]}</span>
              {`${line.slice(1)}\n`}
            </Line>
          );
        })}
      </pre>
    </div>
  );
}
