import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { isOlderLayout } from "../../core/report/verdict.ts";
import { CURRENT, LEGACY } from "../../core/spec/versions.ts";
import { isBlankCard } from "../../core/spec/minimal-cards.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { lazy } from "../ui/lazy.tsx";
import type { CardDocument } from "../workspace/state.ts";
import { type RepairMode, REPAIR_TITLES, repairer, describeCounts } from "./repairs.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./RepairBar.module.css";

const RepairDialog = lazy(() => import("./RepairDialog.tsx"));

export function RepairBar({ analysis, doc }: { analysis: Analysis; doc: CardDocument }): ReactNode {
  const [mode, setMode] = useState<RepairMode>();
  const { findings, valid, layout } = analysis.report;
  const isBlank = isBlankCard(analysis.text);
  const hasFixes = findings.some(({ fix }) => fix);
  const mayRepair = !isBlank && (hasFixes || (!valid && layout !== "unknown"));
  const counts = useRepairCounts(analysis, mayRepair);
  const hasLeftovers = findings.some(({ rule, fix }) => rule === "other-version-field" && !fix?.safe);
  const isOlder = isOlderLayout(layout) || (layout === CURRENT && hasLeftovers);
  const mayConvert = valid || isOlder;
  if (!isBlank && !mayRepair && !mayConvert) return null;

  const main = isBlank ? "start" : mayRepair && counts !== "" ? "fix" : undefined;
  function caption(): string {
    if (isBlank) return "A few answers make a valid card.";
    if (main) return counts ? `${counts}.` : "";
    if (isOlderLayout(layout)) return `A server that speaks A2A ${CURRENT} needs another layout.`;
    if (isOlder) return "The card has fields of another version.";
    if (mayRepair) return "What is left needs an edit by hand.";
    return layout === "hybrid"
      ? "This card is laid out for both versions."
      : `One card can serve ${LEGACY} clients too.`;
  }

  return (
    <div className={styles.bar}>
      <p className={typography.muted}>{caption()}</p>
      {mayConvert && <button onClick={() => setMode("convert")}>{REPAIR_TITLES.convert}</button>}
      {main && (
        <button className={controls.primary} onClick={() => setMode(main)}>
          {REPAIR_TITLES[main]}
        </button>
      )}
      {mode && <RepairDialog mode={mode} doc={doc} onClose={() => setMode(undefined)} />}
    </div>
  );
}

/** Such as "2 safe fixes and 1 question". It takes a run of the repair, since one fix may reveal another. */
function useRepairCounts(
  { text, settings: { spec }, evidence: { found: origin } }: Analysis,
  isWanted: boolean,
): string | undefined {
  const card = useMemo(() => ({ text, spec, origin }), [text, spec, origin]);
  const { data: counts } = useQuery({
    queryKey: ["repair counts", isWanted && card],
    queryFn: isWanted
      ? ({ signal }) => repairer.run((api) => api.countRepairs(text, { spec, origin }), signal)
      : skipToken,
  });
  return counts && describeCounts(counts);
}
