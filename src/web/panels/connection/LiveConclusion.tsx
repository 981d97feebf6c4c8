import type { ReactNode } from "react";
import { type Conclusion, withRemedy } from "../../../core/report/report.ts";
import { describeConclusion } from "../../../core/report/verdict.ts";
import { RULES } from "../../../core/rules/index.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { Mark, type Tone } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { RemedyCode } from "../RemedyCode.tsx";
import { useFixButton } from "../useFixButton.ts";
import controls from "../../ui/controls.module.css";
import styles from "./LiveConclusion.module.css";

const LIVE_RULES = new Set(
  RULES.filter(({ needs }) => ["live", "message", "calls"].includes(needs)).map(({ id }) => id),
);

const TONES: Record<Conclusion["outcome"], Tone> = { works: "good", fails: "error", untried: "unknown" };

export function LiveConclusion({ analysis }: { analysis: Analysis }): ReactNode {
  const fix = useFixButton();
  const { conclusion, findings } = analysis.report;
  if (!conclusion) return null;
  const raised = findings.filter(({ rule, severity }) => LIVE_RULES.has(rule) && severity !== "hint");
  const tone = conclusion.caveats.length > 0 ? "warning" : TONES[conclusion.outcome];

  return (
    <div className={styles.conclusion} role="group" aria-label="Conclusion">
      <p className={styles.lead} aria-live="polite">
        <Mark tone={tone} />
        <span>
          <Prose>{describeConclusion(conclusion)}</Prose>
        </span>
      </p>
      {raised.map((finding, index) => (
        <div key={index}>
          <p>
            <Prose>{withRemedy(finding)}</Prose>
          </p>
          <RemedyCode>{finding.remedyCode}</RemedyCode>
          {finding.fix && (
            <button className={controls.primary} onClick={() => fix({ analysis, findings: [finding] })}>
              {finding.fix.title.replaceAll("`", "")}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
