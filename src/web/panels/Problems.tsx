import type { ReactNode } from "react";
import type { Analysis } from "../../core/check.ts";
import type { Diagnosis } from "../../core/findings.ts";
import type { Fix } from "../../core/repair/fixes.ts";
import { capitalised, plural } from "../../core/words.ts";
import { RepairBar } from "../repair/RepairBar.tsx";
import { fieldLink, ruleLink } from "../route.ts";
import { Mark } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Sheet, useDispatch } from "../workspace/state.ts";
import { useReveal } from "./reveal.ts";

export function Problems({ analysis, sheet }: { analysis: Analysis; sheet: Sheet }): ReactNode {
  const { diagnoses, problems } = analysis;
  const unlisted = problems.length - diagnoses.length;
  const dispatch = useDispatch();

  async function apply(fix: Fix): Promise<void> {
    const { applyOne } = await import("../repair/apply-one.ts");
    dispatch(applyOne(analysis, fix));
    // The button that had the focus is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <>
      <RepairBar analysis={analysis} sheet={sheet} />
      {diagnoses.length === 0 && <p className="empty">Nothing to mend. The text passes every rule.</p>}
      <Paged items={diagnoses} className="problems" label="Problems">
        {(diagnosis) => <Problem {...diagnosis} onFix={(fix) => void apply(fix)} />}
      </Paged>
      {unlisted > 0 && <p className="empty">{plural(unlisted, "more finding")} counted and not listed.</p>}
    </>
  );
}

function Problem({ finding, field, fix, onFix }: Diagnosis & { onFix: (fix: Fix) => void }): ReactNode {
  const reveal = useReveal();
  const { severity, message, line, rule, section } = finding;
  return (
    <li>
      <Mark tone={severity} />
      <button className="jump message" onClick={() => reveal(finding)}>
        <Prose>{message}</Prose>
      </button>
      <div className="facts">
        <span className={severity}>{capitalised(severity)}</span>
        <span>Line {line}</span>
        <a href={ruleLink(rule)}>{rule}</a>
        {field && <a href={fieldLink(field)}>{`${field.table.name}.${field.name}`}</a>}
        {section && <span>§{section}</span>}
        {fix && (
          <button className="fix" onClick={() => onFix(fix)}>
            {fix.needsReview ? "Suggested" : "Fix"}: {fix.title.replaceAll("`", "")}
          </button>
        )}
      </div>
    </li>
  );
}
