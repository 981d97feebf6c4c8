import type { ReactNode } from "react";
import { CopyButton } from "./CopyButton.tsx";
import styles from "./Code.module.css";

export function Code({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className={styles.code}>
      <CopyButton text={children}>Copy</CopyButton>
      <pre role="group" aria-label={label}>
        {children}
      </pre>
    </div>
  );
}
