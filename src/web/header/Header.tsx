import type { ReactNode } from "react";
import { type Page, READER_LINK } from "../route.ts";

const PAGES: [Page, title: string, link: string][] = [
  ["reader", "Reader", READER_LINK],
  ["fields", "Fields", "#/fields"],
  ["rules", "Rules", "#/rules"],
];

export function Header({ page }: { page: Page }): ReactNode {
  return (
    <header className="masthead">
      <h1>
        <img src="icon.svg" alt="" width="22" height="22" />
        Cardlens
      </h1>
      <p>Can clients use your A2A Agent Card?</p>
      <nav aria-label="Pages">
        {PAGES.map(([name, title, link]) => (
          <a key={name} href={link} aria-current={name === page ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
    </header>
  );
}
