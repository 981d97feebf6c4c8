import { type ReactNode, useState } from "react";
import { capitalised } from "../../core/common/words.ts";
import type { Impact } from "../../core/compare/change.ts";
import { describeUnlisted } from "../../core/compare/describe.ts";
import { Status, type Tone } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { Pane } from "./Pane.tsx";
import type { Compared } from "./compare.worker.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./Changes.module.css";

export const TONES: Record<Impact, Tone> = { breaking: "error", risky: "warning", safe: "good" };

const SIDES = ["before", "after"] as const;

export function Changes({ texts, comparison, titles }: Compared & { titles: Compared["texts"] }): ReactNode {
  const { changes } = comparison;
  // A new object for each click, so that a second one on the same change scrolls back to it.
  const [chosen, setChosen] = useState({ index: 0 });

  return (
    <div className={styles.changesAndTexts}>
      <div className={styles.changes}>
        {changes.length === 0 && (
          <p className={typography.muted}>
            Order, spacing, a header's letter case and the layout itself are no change.
          </p>
        )}
        <Paged items={changes} label="Changes">
          {({ impact, kind, message }, index) => (
            <li>
              <button
                className={`${controls.jump} ${styles.change}`}
                aria-current={index === chosen.index}
                onClick={() => setChosen({ index })}
              >
                <span className={typography.facts}>
                  <Status tone={TONES[impact]}>{capitalised(impact)}</Status> {kind}
                </span>
                <Prose>{message}</Prose>
              </button>
            </li>
          )}
        </Paged>
        <p className={typography.muted}>{describeUnlisted(comparison)}</p>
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
