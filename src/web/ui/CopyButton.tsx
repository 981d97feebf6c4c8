import { type ReactNode, useState } from "react";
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

/**
 * A browser allows a copy only during a click, so text that takes time to make is handed over as a promise.
 * False when that rejects, or where the browser refuses, as it does on a page served over plain http from another machine.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  // A browser that refuses never looks at the promise.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
