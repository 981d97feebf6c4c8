import type { ReactNode } from "react";
import type { CallResult } from "../../../core/agent/live/results.ts";
import { visible } from "../../../core/common/words.ts";
import { CodeBox } from "../../ui/Code.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import type { Tone } from "../../ui/Mark.tsx";
import layouts from "../../ui/layouts.module.css";

export const OUTCOME_TONES: Record<CallResult["outcome"], Tone> = {
  confirmed: "good",
  contradicted: "error",
  inconclusive: "unknown",
};

export const printable = (text: string): string => text.split(/\r?\n/).map(visible).join("\n");

export function Transcript({
  request = "",
  reply = "",
  curl,
}: Pick<CallResult, "request" | "reply" | "curl">): ReactNode {
  return (
    <div className={layouts.stack}>
      <div className={layouts.headline}>
        <strong>Request</strong>
        {curl && <CopyButton text={curl}>Copy as curl</CopyButton>}
      </div>
      <CodeBox>{printable(curl ?? request)}</CodeBox>
      <strong>Reply</strong>
      <CodeBox>{printable(reply)}</CodeBox>
    </div>
  );
}
