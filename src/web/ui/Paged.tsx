import { Fragment, type ReactNode, useState } from "react";
import styles from "./Paged.module.css";

interface Props<Item> {
  items: readonly Item[];
  /** Renders one `<li>`. */
  children: (item: Item, index: number) => ReactNode;
  className?: string;
  label?: string;
}

const PAGE = 50;

/** A list that shows a page at a time, so that a card with thousands of entries stays quick. */
export function Paged<Item>({ items, children, className, label }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <ul className={className} aria-label={label}>
      {items.slice(0, shown).map((item, index) => (
        <Fragment key={index}>{children(item, index)}</Fragment>
      ))}
      {items.length > shown && (
        <li className={styles.more}>
          <button onClick={() => setShown(shown * 4)}>Show more ({items.length - shown} left)</button>
        </li>
      )}
    </ul>
  );
}
