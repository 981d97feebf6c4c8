import type { KeyboardEvent, ReactNode } from "react";
import styles from "./Tabs.module.css";

interface Props<Name extends string> {
  names: readonly Name[];
  current: Name;
  onChoose: (name: Name) => void;
  counts: Partial<Record<Name, number>>;
  /** The current tab's panel. */
  children: ReactNode;
}

export function Tabs<Name extends string>({ names, current, onChoose, counts, children }: Props<Name>): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const index = names.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onChoose(names.at(target)!);
    document.getElementById(`tab-${names.at(target)}`)!.focus();
  }

  return (
    <>
      <div role="tablist" aria-label="Results" className={styles.tabs} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === current}
            aria-controls="panel"
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {name}
            {counts[name] ? (
              <span className={styles.count} aria-hidden="true">
                {counts[name]}
              </span>
            ) : null}
          </button>
        ))}
      </div>
      <div
        key={current}
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${current}`}
        tabIndex={0}
        className={styles.panel}
      >
        {children}
      </div>
    </>
  );
}
