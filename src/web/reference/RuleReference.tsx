import { type ReactNode, useState } from "react";
import { capitalised } from "../../core/common/words.ts";
import { examplesOf, FIX_LABELS } from "../../core/rules/examples.ts";
import { RULE_GROUPS } from "../../core/rules/index.ts";
import type { Rule } from "../../core/rules/rule.ts";
import { ruleLink } from "../route.ts";
import { CodeBox } from "../ui/Code.tsx";
import { Status } from "../ui/Mark.tsx";
import { OpenInReader, ReferenceLayout } from "./ReferenceLayout.tsx";
import { ruleFilter } from "./search.ts";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./RuleReference.module.css";

/** In characters, for two examples side by side. */
const EXAMPLE_WIDTH = 56;

export default function RuleReference({ path: [target] }: { path: string[] }): ReactNode {
  const [query, setQuery] = useState("");
  const groups = Object.entries(RULE_GROUPS)
    .map(([title, rules]) => ({
      title,
      rules: rules.filter(ruleFilter(query)),
    }))
    .filter(({ rules }) => rules.length > 0);
  const contents = groups.flatMap(({ title, rules }) => [
    <strong key={title}>{title}</strong>,
    ...rules.map(({ id }) => (
      <a key={id} href={ruleLink(id)} aria-current={id === target ? "location" : undefined}>
        {id}
      </a>
    )),
  ]);

  return (
    <ReferenceLayout
      target={target && `rule-${target}`}
      searchLabel="Search rules"
      query={query}
      onQuery={setQuery}
      contents={contents}
    >
      <h2>Rules</h2>
      <p>
        An error means that the spec forbids it or that no client can act on it, and makes the card invalid. A warning
        is legal but misleads a real client. A hint is advice. Sections refer to A2A 1.0.
      </p>
      {groups.length === 0 && <p className={typography.empty}>No rule matches.</p>}
      {groups.map(({ title, rules }) => (
        <section key={title}>
          <h3>{title}</h3>
          {rules.map((rule) => (
            <RuleEntry key={rule.id} rule={rule} isTarget={rule.id === target} />
          ))}
        </section>
      ))}
    </ReferenceLayout>
  );
}

function RuleEntry({ rule, isTarget }: { rule: Rule; isTarget: boolean }): ReactNode {
  const { id, severity, section, fixes, summary, why } = rule;
  return (
    <article id={`rule-${id}`} tabIndex={-1} className={styles.rule} aria-current={isTarget || undefined}>
      <div className={layouts.headline}>
        <h4 className={typography.mono}>
          <a href={ruleLink(id)}>{id}</a>
        </h4>
        <Status tone={severity}>{capitalised(severity)}</Status>
        {section && <span className={typography.muted}>§{section}</span>}
        {fixes && <span className={typography.muted}>{capitalised(FIX_LABELS[fixes])}</span>}
      </div>
      <p>
        {summary} <span className={typography.muted}>{why}</span>
      </p>
      <details open={isTarget}>
        <summary>Example</summary>
        <div className={styles.examples}>
          {examplesOf(rule, EXAMPLE_WIDTH).map(({ title, when, excerpt, text }) => (
            <div key={title}>
              <strong>{title}</strong>
              {when && <p>{when}</p>}
              {excerpt && <CodeBox>{excerpt}</CodeBox>}
              {text && (
                <OpenInReader text={text} says={`Opened an example of ${id}.`}>
                  Open in the reader
                </OpenInReader>
              )}
            </div>
          ))}
        </div>
      </details>
    </article>
  );
}
