import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { EXAMPLES } from "../examples.ts";
import { useDispatch } from "../workspace/state.ts";
import styles from "./Examples.module.css";

/** A popover looks for the attribute, which React's `autoFocus` does not write. */
const focusOnOpening = (button: HTMLElement | null): void => button?.setAttribute("autofocus", "");

/** Buttons rather than a `select`, which would open each example that an arrow key passes. */
export function Examples(): ReactNode {
  const dispatch = useDispatch();
  const menu = useRef<HTMLDivElement>(null);

  function open(name: string, text: string): void {
    menu.current!.hidePopover();
    dispatch({ type: "load", doc: { text, source: { kind: "example", name } }, says: `Opened the example "${name}".` });
  }

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const items = [...menu.current!.querySelectorAll("button")];
    const index = items.findIndex((item) => item === event.target);
    if (index < 0) event.currentTarget.click();
    else items.at((index + (event.key === "ArrowDown" ? 1 : -1)) % items.length)!.focus();
  }

  return (
    <>
      <button popoverTarget="examples" onKeyDown={moveFocus}>
        Examples
      </button>
      <div ref={menu} id="examples" className={styles.menu} popover="auto" role="group" aria-label="Examples">
        {Object.entries(EXAMPLES).map(([name, text], index) => (
          <button
            key={name}
            ref={index === 0 ? focusOnOpening : undefined}
            onClick={() => open(name, text)}
            onKeyDown={moveFocus}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
