import type { ReactNode } from "react";
import {
  allowedValuesOf,
  exampleTextOf,
  type FieldName,
  fieldNamed,
  sourceOf,
  summaryOf,
} from "../../core/editor/field-entry.ts";
import { fieldLink } from "../route.ts";
import { CodeBox } from "../ui/Code.tsx";
import typography from "../ui/typography.module.css";

export default function InlineField(named: FieldName): ReactNode {
  const field = fieldNamed(named);
  return (
    <>
      <p>
        <strong className={typography.mono}>{field.name}</strong>{" "}
        <span className={typography.muted}>
          {summaryOf(field)} · {sourceOf(field)}
        </span>
      </p>
      <p>
        {field.description} {allowedValuesOf(field)}
      </p>
      <CodeBox>{exampleTextOf(field)}</CodeBox>
      <a href={fieldLink(named.version, named.table, named.name)}>Open in Fields</a>
    </>
  );
}
