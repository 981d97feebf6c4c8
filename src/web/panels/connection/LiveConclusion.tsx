import type { ReactNode } from "react";
import type { Finding } from "../../../core/report.ts";
import { RULES } from "../../../core/rules/index.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { fixOne } from "../../repair/repairs.ts";
import { Mark } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { useDispatch } from "../../workspace/state.ts";
import { conclusionOf } from "./conclusion.ts";

const LIVE_RULES = new Set(RULES.filter(({ needs }) => needs === "live").map(({ id }) => id));

export function LiveConclusion({ analysis }: { analysis: Analysis }): ReactNode {
  const dispatch = useDispatch();
  const { live = [], findings } = analysis.report;
  const raised = findings.filter(({ rule, severity }) => LIVE_RULES.has(rule) && severity !== "hint");
  const [tone, sentence] = conclusionOf(live, raised);

  async function apply(finding: Finding): Promise<void> {
    dispatch(await fixOne(analysis, finding));
    // The button that had the focus is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <div className="conclusion" role="group" aria-label="Conclusion">
      <p className="lead" aria-live="polite">
        <Mark tone={tone} />
        {sentence}
      </p>
      {raised.map((finding, index) => (
        <div key={index}>
          <p>
            <Prose>{finding.message}</Prose>
          </p>
          {finding.fix && (
            <button className="primary" onClick={() => void apply(finding)}>
              {finding.fix.title.replaceAll("`", "")}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
