import type { ReactNode } from "react";
import type { Finding } from "../../core/report.ts";
import { capitalised, plural } from "../../core/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { RepairBar } from "../repair/RepairBar.tsx";
import { fixOne } from "../repair/repairs.ts";
import { fieldLink, ruleLink } from "../route.ts";
import { lazy } from "../ui/Deferred.tsx";
import { Mark } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { useReveal } from "./reveal.ts";

const ListingOffer = lazy(() => import("../batch/ListingOffer.tsx"));

/** Those that a text with several cards breaks. */
const LISTING_RULES = ["wrapped-card", "text-around-json", "limit-exceeded"];

export function Problems({ analysis, doc }: { analysis: Analysis; doc: CardDocument }): ReactNode {
  const { findings, counts } = analysis.report;
  const unlisted = counts.error + counts.warning + counts.hint - findings.length;
  const dispatch = useDispatch();

  async function apply(finding: Finding): Promise<void> {
    dispatch(await fixOne(analysis, finding));
    // The button that had the focus is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
  }

  return (
    <>
      {LISTING_RULES.includes(findings[0]?.rule ?? "") && <ListingOffer doc={doc} />}
      <RepairBar analysis={analysis} doc={doc} />
      {findings.length === 0 && <p className="empty">Nothing to mend. The text passes every rule.</p>}
      <Paged items={findings} className="problems" label="Problems">
        {(finding) => <Problem finding={finding} onFix={() => void apply(finding)} />}
      </Paged>
      {unlisted > 0 && <p className="empty">{plural(unlisted, "more finding")} counted and not listed.</p>}
    </>
  );
}

function Problem({ finding, onFix }: { finding: Finding; onFix: () => void }): ReactNode {
  const reveal = useReveal();
  const { severity, message, line, rule, section, field, fix } = finding;
  return (
    <li>
      <Mark tone={severity} />
      <button className="jump message" onClick={() => reveal.select(finding)}>
        <Prose>{message}</Prose>
      </button>
      <div className="facts">
        <span className={severity}>{capitalised(severity)}</span>
        <span>Line {line}</span>
        <a href={ruleLink(rule)}>{rule}</a>
        {field && <a href={fieldLink(field.version, field.table, field.name)}>{`${field.table}.${field.name}`}</a>}
        {section && <span>§{section}</span>}
        {fix && (
          <button className="fix" onClick={onFix}>
            {fix.safe ? "Fix" : "Suggested"}: {fix.title.replaceAll("`", "")}
          </button>
        )}
      </div>
    </li>
  );
}
