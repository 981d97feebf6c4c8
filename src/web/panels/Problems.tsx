import type { ReactNode } from "react";
import type { Analysis } from "../../core/check.ts";
import type { Diagnosis } from "../../core/findings.ts";
import { capitalised, plural } from "../../core/words.ts";
import { fieldLink } from "../route.ts";
import { Mark } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { useReveal } from "./reveal.ts";

export function Problems({ analysis }: { analysis: Analysis }): ReactNode {
  const { diagnoses, problems } = analysis;
  const unlisted = problems.length - diagnoses.length;
  return (
    <>
      {diagnoses.length === 0 && <p className="empty">Nothing to mend. The text passes every rule.</p>}
      <Paged items={diagnoses} className="problems" label="Problems">
        {(diagnosis) => <Problem {...diagnosis} />}
      </Paged>
      {unlisted > 0 && <p className="empty">{plural(unlisted, "more finding")} counted and not listed.</p>}
    </>
  );
}

function Problem({ finding, field }: Diagnosis): ReactNode {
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
        <span>{rule}</span>
        {field && <a href={fieldLink(field)}>{`${field.table.name}.${field.name}`}</a>}
        {section && <span>§{section}</span>}
      </div>
    </li>
  );
}
