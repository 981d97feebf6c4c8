import { type ReactNode, useEffect, useRef } from "react";
import { READER_LINK } from "../route.ts";
import { useDispatch } from "../workspace/state.ts";
import styles from "./ReferenceLayout.module.css";

interface Props {
  /** The id of the entry that the address names. */
  target?: string;
  searchLabel: string;
  query: string;
  onQuery: (query: string) => void;
  contents: ReactNode;
  children: ReactNode;
}

export function ReferenceLayout({ target, searchLabel, query, onQuery, contents, children }: Props): ReactNode {
  const entries = useRef<HTMLDivElement>(null);

  function search(words: string): void {
    onQuery(words);
    // The list would otherwise stay scrolled past its first matches.
    entries.current!.scrollTop = 0;
  }

  useEffect(() => {
    // Switching versions names no entry, and keeps the search.
    if (!target) return;
    onQuery("");
    // The entry may be hidden by the search until the next frame.
    const frame = requestAnimationFrame(() => {
      const entry = document.getElementById(target);
      entry?.scrollIntoView({ block: "start" });
      entry?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [target, onQuery]);

  return (
    <main className={styles.reference}>
      <div className={styles.contents}>
        <input
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          value={query}
          onChange={(event) => search(event.target.value)}
        />
        <nav aria-label="Contents">{contents}</nav>
      </div>
      <div ref={entries} className={styles.entries}>
        {children}
      </div>
    </main>
  );
}

export function OpenInReader({ text, says, children }: { text: string; says: string; children: ReactNode }): ReactNode {
  const dispatch = useDispatch();
  function open(): void {
    dispatch({ type: "load", doc: { text, source: { kind: "example" } }, says });
    location.hash = READER_LINK;
  }
  return <button onClick={open}>{children}</button>;
}
