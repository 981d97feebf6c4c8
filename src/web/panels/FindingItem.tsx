import { type ReactNode, useState } from "react";
import { capitalised, plural } from "../../core/common/words.ts";
import { type Finding, withRemedy } from "../../core/report/report.ts";
import { fixTitleOf } from "../repair/repairs.ts";
import { Mark } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { lazy } from "../ui/lazy.tsx";
import { RemedyCode } from "./RemedyCode.tsx";
import { useReveal } from "./reveal.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./FindingItem.module.css";

const InlineField = lazy(() => import("../reference/InlineField.tsx"));
const InlineRule = lazy(() => import("../reference/InlineRule.tsx"));

/** One finding with its repeats. The names of its rule and its field open their entries of the reference below it. */
export function FindingItem({ findings, onFix }: { findings: [Finding, ...Finding[]]; onFix: () => void }): ReactNode {
  const [finding, ...repeats] = findings;
  const reveal = useReveal();
  const [isOpen, setOpen] = useState(false);
  const { severity, line, rule, section, field, fix } = finding;
  const names = field ? `${rule} · ${field.table}.${field.name}` : rule;
  return (
    <li className={styles.finding}>
      <Mark tone={severity} />
      <button className={controls.jump} onClick={() => reveal.select(finding)}>
        <Prose>{withRemedy(finding)}</Prose>
      </button>
      <RemedyCode>{finding.remedyCode}</RemedyCode>
      <div className={typography.facts}>
        <span data-tone={severity}>{capitalised(severity)}</span>
        <span>
          Line {line}
          {repeats.length > 0 && `, and ${plural(repeats.length, "more place")}`}
        </span>
        <button className={`${controls.jump} ${styles.opener}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {names}
        </button>
        {section && <span>§{section}</span>}
        {fix && (
          <button className={styles.fix} onClick={onFix}>
            {fix.safe ? "Fix" : "Suggested"}: {fixTitleOf(findings).replaceAll("`", "")}
          </button>
        )}
      </div>
      {isOpen && (
        <div className={styles.entry} role="group" aria-label={names}>
          {field && <InlineField {...field} />}
          <InlineRule id={rule} />
        </div>
      )}
    </li>
  );
}
