import { type ReactNode, useState } from "react";
import { copyText } from "./clipboard.ts";
import controls from "./controls.module.css";

const SHOWN_MS = 2000;

/** `text` may be a function, for one that takes long to write. */
export function CopyButton({ text, children }: { text: string | (() => string); children: ReactNode }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    setOutcome((await copyText(typeof text === "string" ? text : text())) ? "Copied" : "The browser refused");
    setTimeout(() => setOutcome(undefined), SHOWN_MS);
  }
  return (
    <button className={controls.quiet} aria-live="polite" onClick={() => void copy()}>
      {outcome ?? children}
    </button>
  );
}
