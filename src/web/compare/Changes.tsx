import { type ReactNode, useState } from "react";
import type { Impact } from "../../core/compare/change.ts";
import { describeUnlisted } from "../../core/compare/describe.ts";
import { capitalised } from "../../core/words.ts";
import { Status, type Tone } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import type { Compared } from "./compare.worker.ts";
import { Pane } from "./Pane.tsx";

export const TONES: Record<Impact, Tone> = { breaking: "error", risky: "warning", safe: "good" };

const SIDES = ["before", "after"] as const;

export function Changes({ texts, comparison, titles }: Compared & { titles: Compared["texts"] }): ReactNode {
  const { changes } = comparison;
  // A new object for each click, so that a second one on the same change scrolls back to it.
  const [chosen, setChosen] = useState({ index: 0 });

  return (
    <div className="changes-and-texts">
      <div className="changes">
        {changes.length === 0 && (
          <p className="muted">Order, spacing, a header's letter case and the layout itself are no change.</p>
        )}
        <Paged items={changes} label="Changes">
          {({ impact, kind, message }, index) => (
            <li>
              <button className="jump" aria-current={index === chosen.index} onClick={() => setChosen({ index })}>
                <span className="facts">
                  <Status tone={TONES[impact]}>{capitalised(impact)}</Status> {kind}
                </span>
                <Prose>{message}</Prose>
              </button>
            </li>
          )}
        </Paged>
        <p className="muted">{describeUnlisted(comparison)}</p>
      </div>
      {SIDES.map((side) => (
        <Pane
          key={side}
          title={titles[side]}
          text={texts[side]}
          marks={changes.map((change) => ({
            range: change.ranges[side],
            tone: TONES[change.impact],
            isGap: change[side] === undefined,
          }))}
          chosen={chosen}
        />
      ))}
    </div>
  );
}
