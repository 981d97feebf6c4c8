import type { ReactNode } from "react";
import styles from "./Mark.module.css";

export type Tone = "error" | "warning" | "hint" | "good" | "unknown";

const CIRCLE = "M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13Z";
/** Each tone has its own shape, so colour is never the only signal. */
const SHAPES: Record<Tone, string> = {
  error: `${CIRCLE}M5.8 5.8l4.4 4.4m0-4.4-4.4 4.4`,
  warning: "M8 2 1.5 13.5h13ZM8 6.5v3m0 2v.1",
  hint: `${CIRCLE}M8 7.5V11m0-6v.1`,
  good: `${CIRCLE}M5.2 8.2l2 2 3.6-4`,
  unknown: `${CIRCLE}M5.5 8h5`,
};

export function Mark({ tone }: { tone: Tone }): ReactNode {
  return (
    <svg className={styles.mark} data-tone={tone} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

/** A mark with the word that it stands for. */
export function Status({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.status} data-tone={tone}>
      <Mark tone={tone} />
      {children}
    </span>
  );
}
