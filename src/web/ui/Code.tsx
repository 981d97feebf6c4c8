import type { ReactNode } from "react";
import { CopyButton } from "./CopyButton.tsx";
import styles from "./Code.module.css";

interface Props {
  label?: string;
  children: string;
}

/** It takes the focus, so that a keyboard can scroll it. */
export function CodeBox({ label, children }: Props): ReactNode {
  return (
    <pre className={styles.box} role={label && "group"} aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

export function Code({ label, children }: Required<Props>): ReactNode {
  return (
    <div className={styles.code}>
      <CopyButton text={children}>Copy</CopyButton>
      <CodeBox label={label}>{children}</CodeBox>
    </div>
  );
}
