import type { ReactNode } from "react";
import { plural } from "../../core/common/words.ts";
import { foldRepeats } from "../../core/report/report.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { ListingOffer } from "../batch/ListingOffer.tsx";
import { RepairBar } from "../repair/RepairBar.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Paged } from "../ui/Paged.tsx";
import type { CardDocument } from "../workspace/state.ts";
import { FindingItem } from "./FindingItem.tsx";
import { useFixButton } from "./useFixButton.ts";
import typography from "../ui/typography.module.css";
import styles from "./Problems.module.css";

const FrameworkChoice = lazy(() => import("./FrameworkChoice.tsx"));

/** The rules that fire on a text with several cards. */
const LISTING_RULES = ["wrapped-card", "text-around-json", "limit-exceeded"];

export function Problems({ analysis, doc }: { analysis: Analysis; doc: CardDocument }): ReactNode {
  const { findings, counts, layout, servedBy } = analysis.report;
  const unlisted = counts.error + counts.warning + counts.hint - findings.length;
  const fix = useFixButton();

  return (
    <>
      {LISTING_RULES.includes(findings[0]?.rule ?? "") && <ListingOffer doc={doc} />}
      <RepairBar analysis={analysis} doc={doc} />
      {servedBy && (
        <p className={styles.server}>
          <strong>Served by {servedBy.name}.</strong> The remedies say what to change there.
        </p>
      )}
      {findings.length === 0 && <p className={typography.empty}>Nothing to mend. The text passes every rule.</p>}
      <Paged items={foldRepeats(findings)} label="Problems">
        {(group) => (
          <FindingItem
            key={`${group[0].rule} ${group[0].pointer}`}
            findings={group}
            onFix={() => fix({ analysis, findings: group })}
          />
        )}
      </Paged>
      {unlisted > 0 && <p className={typography.empty}>{plural(unlisted, "more finding")} counted and not listed.</p>}
      {findings.length > 0 && layout !== "unknown" && <FrameworkChoice analysis={analysis} />}
    </>
  );
}
