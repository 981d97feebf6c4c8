import type { ReactNode } from "react";
import { type Answer, labelOf } from "../../../core/agent/message/answer.ts";
import { visible } from "../../../core/common/words.ts";
import { printable } from "./Transcript.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./AgentAnswer.module.css";

export function AgentAnswer({ state, text, artifacts = [] }: Partial<Answer>): ReactNode {
  return (
    <div className={layouts.stack} role="group" aria-label="Answer">
      {state && <p className={typography.muted}>Task: {state}</p>}
      {text && <p className={`${typography.callout} ${styles.said}`}>{printable(text)}</p>}
      {artifacts.map(({ id, name, parts }, position) => (
        <div className={layouts.stack} key={position}>
          <h3>Artifact: {visible(name ?? id)}</h3>
          <p className={`${typography.callout} ${styles.said}`}>{printable(parts.map(labelOf).join("\n"))}</p>
        </div>
      ))}
    </div>
  );
}
