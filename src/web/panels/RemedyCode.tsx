import type { ReactNode } from "react";
import { Code } from "../ui/Code.tsx";
import styles from "./RemedyCode.module.css";

/** Closed at first, since several findings often share the same code. */
export function RemedyCode({ children }: { children?: string }): ReactNode {
  if (!children) return null;
  return (
    <details className={styles.remedyCode}>
      <summary>Show the code</summary>
      <Code label="Code for the remedy">{children}</Code>
    </details>
  );
}
