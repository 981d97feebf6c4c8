import { type ReactNode, useState } from "react";
import { everyClientIn } from "../../../core/clients/describe.ts";
import { type Caller, hasProgram, LANGUAGES } from "../../../inspect/snippet/clients.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { useOwnClients } from "../../storage/own-clients.ts";
import { Snippet } from "./Snippet.tsx";
import controls from "../../ui/controls.module.css";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

const BUTTONS = new Map<Caller, string>([
  [LANGUAGES.curl, "curl"],
  [LANGUAGES.js, "JS"],
  [LANGUAGES.python, "Python"],
]);

export function CallIt({ analysis }: { analysis: Analysis }): ReactNode {
  const own = useOwnClients(analysis.report)
    .toSorted((a, b) => Number(b.usable) - Number(a.usable))
    .map(({ client }) => client)
    .find(hasProgram);
  // Until the user picks a program here, or closes it, the one for their own client shows.
  const [picked, setPicked] = useState<Caller | "none">();
  const shown = picked ?? own ?? "none";
  const others = everyClientIn(analysis.report).filter(({ client }) => hasProgram(client) && !BUTTONS.has(client));
  return (
    <section>
      <h2>Call it</h2>
      <p className={typography.muted}>A short program for a first call. It reads credentials from the environment.</p>
      <div className={layouts.buttons} role="group" aria-label="Program">
        {[...BUTTONS].map(([caller, name]) => (
          <button
            key={caller}
            className={caller === shown ? controls.primary : undefined}
            aria-pressed={caller === shown}
            onClick={() => setPicked(caller === shown ? "none" : caller)}
          >
            {name}
          </button>
        ))}
        <select
          aria-label="Another client"
          value={others.some(({ client }) => client === shown) ? shown : "none"}
          onChange={({ target: { value } }) => setPicked(hasProgram(value) ? value : "none")}
        >
          <option value="none">Another client</option>
          {others.map(({ client, name }) => (
            <option key={client} value={client}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {shown !== "none" && <Snippet key={`${shown} ${analysis.documentKey}`} analysis={analysis} caller={shown} />}
    </section>
  );
}
