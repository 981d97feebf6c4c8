import type { ReactNode } from "react";
import { type Judgement, verdictOf } from "../../core/result.ts";
import { Mark } from "../ui/Mark.tsx";

export function Verdict({ result, isPinned }: { result: Judgement; isPinned: boolean }): ReactNode {
  const [validity, layout, counts] = verdictOf(result);
  const tone = result.valid ? "good" : "error";
  return (
    <div role="status" className={`verdict ${tone}`}>
      <Mark tone={tone} />
      <strong>{validity}</strong>{" "}
      <span>
        {layout}
        {isPinned && result.layout !== "unknown" && " (pinned)"} · {counts}
      </span>
    </div>
  );
}
