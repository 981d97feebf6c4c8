import type { ReactNode } from "react";
import { visible } from "../../../core/words.ts";
import type { Call } from "../../../inspect/live/call.ts";
import type { Cell } from "../../../core/live/judge.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import type { Tone } from "../../ui/Mark.tsx";

export const OUTCOME_TONES: Record<Cell["outcome"], Tone> = {
  confirmed: "good",
  contradicted: "error",
  inconclusive: "unknown",
};

const printable = (text: string): string => text.split(/\r?\n/).map(visible).join("\n");

export function Transcript({ call: { request, reply, curl } }: { call: Call }): ReactNode {
  return (
    <div className="stack">
      <div className="headline">
        <strong>Request</strong>
        {curl && <CopyButton text={curl}>Copy as curl</CopyButton>}
      </div>
      <pre>{printable(curl ?? request)}</pre>
      <strong>Reply</strong>
      <pre>{printable(reply)}</pre>
    </div>
  );
}
