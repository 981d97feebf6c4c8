import type { ReactNode } from "react";
import { type Page, READER_LINK } from "../route.ts";
import { PageLinks } from "../ui/PageLinks.tsx";
import styles from "./Header.module.css";

const PAGES: [Page, title: string, link: string][] = [
  ["reader", "Reader", READER_LINK],
  ["fields", "Fields", "#/fields"],
  ["rules", "Rules", "#/rules"],
];

export function Header({ page }: { page: Page }): ReactNode {
  return (
    <header className={styles.masthead}>
      <h1>
        <img src="icon.svg" alt="" width="22" height="22" />
        Cardlens
      </h1>
      <p>Can clients use your A2A Agent Card?</p>
      <PageLinks
        label="Pages"
        links={PAGES.map(([name, title, href]) => ({ title, href, isCurrent: name === page }))}
      />
    </header>
  );
}
