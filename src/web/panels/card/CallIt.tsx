import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { Language } from "../../../inspect/snippet/snippet.ts";
import { lazy } from "../../ui/lazy.tsx";
import controls from "../../ui/controls.module.css";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

const Snippet = lazy(() => import("./Snippet.tsx"));

const NAMES: [Language, string][] = [
  ["curl", "curl"],
  ["js", "JS"],
  ["python", "Python"],
];

export function CallIt({ card }: { card: Card }): ReactNode {
  const [shown, setShown] = useState<Language>();
  return (
    <section>
      <h2>Call it</h2>
      <p className={typography.muted}>A short program for a first call. It reads credentials from the environment.</p>
      <div className={layouts.buttons} role="group" aria-label="Language">
        {NAMES.map(([language, name]) => (
          <button
            key={language}
            className={language === shown ? controls.primary : undefined}
            aria-pressed={language === shown}
            onClick={() => setShown(language === shown ? undefined : language)}
          >
            {name}
          </button>
        ))}
      </div>
      {shown && <Snippet key={shown} card={card} language={shown} />}
    </section>
  );
}
