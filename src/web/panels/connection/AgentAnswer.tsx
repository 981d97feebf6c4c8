import type { ReactNode } from "react";
import { type Answer, labelOf } from "../../../core/message/answer.ts";
import { visible } from "../../../core/words.ts";
import { printable } from "./Transcript.tsx";

export function AgentAnswer({ state, text, artifacts = [] }: Partial<Answer>): ReactNode {
  return (
    <div className="stack" role="group" aria-label="Answer">
      {state && <p className="muted">Task: {state}</p>}
      {text && <p className="callout agent-text">{printable(text)}</p>}
      {artifacts.map(({ id, name, parts }, position) => (
        <div className="stack" key={position}>
          <h3>Artifact: {visible(name ?? id)}</h3>
          <p className="callout agent-text">{printable(parts.map(labelOf).join("\n"))}</p>
        </div>
      ))}
    </div>
  );
}
