import type { ReactNode } from "react";
import styles from "./Spinner.module.css";

/** It needs a label only where no text beside it says what is going on. */
export function Spinner({ label }: { label?: string }): ReactNode {
  return <span className={styles.spinner} role={label && "img"} aria-label={label} />;
}
