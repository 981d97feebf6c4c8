import type { ReactNode } from "react";
import { RULES } from "../../core/rules/index.ts";
import { ruleLink } from "../route.ts";
import typography from "../ui/typography.module.css";

export default function InlineRule({ id }: { id: string }): ReactNode {
  const { summary, why } = RULES.find((rule) => rule.id === id)!;
  return (
    <>
      <p className={typography.lead}>{summary}</p>
      <p>{why}</p>
      <a href={ruleLink(id)}>Open in Rules</a>
    </>
  );
}
