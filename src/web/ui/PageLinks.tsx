import type { ReactNode } from "react";
import styles from "./PageLinks.module.css";

interface Props {
  label: string;
  links: { title: string; href: string; isCurrent: boolean }[];
}

export function PageLinks({ label, links }: Props): ReactNode {
  return (
    <nav className={styles.links} aria-label={label}>
      {links.map(({ title, href, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
