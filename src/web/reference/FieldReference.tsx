import { type ReactNode, useState } from "react";
import { allowedValuesOf } from "../../core/editor/field-entry.ts";
import { rulesAbout } from "../../core/editor/rule-fields.ts";
import { MINIMAL_CARDS } from "../../core/spec/minimal-cards.ts";
import { exampleOfObject } from "../../core/spec/object-examples.ts";
import { type Field, type FieldType, isList, isRef, tableNamed, tablesOf } from "../../core/spec/tables.ts";
import { CURRENT, isSpecVersion, SPEC_VERSIONS, type SpecVersion, specUrl } from "../../core/spec/versions.ts";
import { asText } from "../examples.ts";
import { fieldLink, ruleLink, tableLink } from "../route.ts";
import { CodeBox } from "../ui/Code.tsx";
import { PageLinks } from "../ui/PageLinks.tsx";
import { OpenInReader, ReferenceLayout } from "./ReferenceLayout.tsx";
import { fieldFilter } from "./search.ts";
import typography from "../ui/typography.module.css";
import styles from "./FieldReference.module.css";

export default function FieldReference({ path }: { path: string[] }): ReactNode {
  const [query, setQuery] = useState("");
  const version = isSpecVersion(path[0]) ? path[0] : CURRENT;
  const target = path.slice(1).join(".");
  const isWanted = fieldFilter(query, version);
  const found = tablesOf(version)
    .map((table) => ({
      table,
      fields: [...table.fields.values()].filter(isWanted),
    }))
    .filter(({ fields }) => fields.length > 0);
  const contents = found.map(({ table }) => (
    <a key={table.name} href={tableLink(table)} aria-current={table.name === path[1] ? "location" : undefined}>
      {table.name}
    </a>
  ));

  return (
    <ReferenceLayout target={target} searchLabel="Search fields" query={query} onQuery={setQuery} contents={contents}>
      <Introduction version={version} />
      {found.length === 0 && (
        <p className={typography.empty}>No A2A {version} field matches. It may belong to the other version.</p>
      )}
      {found.map(({ table, fields }) => (
        <section key={table.name} id={table.name} tabIndex={-1}>
          <h3>
            <a href={tableLink(table)}>{table.name}</a> <span className={typography.muted}>§{table.section}</span>
          </h3>
          <p>{table.description}</p>
          <ul className={styles.fields} aria-label={`Fields of ${table.name}`}>
            {fields.map((field) => (
              <FieldEntry key={field.name} field={field} target={target} />
            ))}
          </ul>
          <details open={query === ""}>
            <summary>Example</summary>
            <CodeBox>{JSON.stringify(exampleOfObject(table), null, 2)}</CodeBox>
          </details>
        </section>
      ))}
    </ReferenceLayout>
  );
}

function Introduction({ version }: { version: SpecVersion }): ReactNode {
  return (
    <>
      <div className={styles.title}>
        <h2>Fields of an A2A {version} card</h2>
        <PageLinks
          label="Versions"
          links={SPEC_VERSIONS.map((other) => ({
            title: other,
            href: `#/fields/${other}`,
            isCurrent: other === version,
          }))}
        />
      </div>
      <p>
        Section numbers refer to the{" "}
        <a href={specUrl(version)} target="_blank" rel="noreferrer">
          A2A {version} specification
        </a>
        . The same tables make a <a href={`schemas/agent-card-${version}.schema.json`}>JSON Schema</a> for your editor.
      </p>
      <OpenInReader text={asText(MINIMAL_CARDS[version])} says={`Opened the minimal ${version} card.`}>
        Open a minimal card in the reader
      </OpenInReader>
    </>
  );
}

function FieldEntry({ field, target }: { field: Field; target: string }): ReactNode {
  const id = `${field.table.name}.${field.name}`;
  const rules = rulesAbout(field);
  return (
    <li id={id} tabIndex={-1} className={styles.field} aria-current={id === target || undefined}>
      <div>
        <a
          className={`${typography.mono} ${styles.name}`}
          href={fieldLink(field.table.version, field.table.name, field.name)}
        >
          {field.name}
        </a>
        <div className={typography.facts}>
          <span>
            <Type type={field.type} version={field.table.version} />
          </span>
          {field.required && <strong>required</strong>}
          {field.deprecated && <span data-tone="warning">deprecated</span>}
        </div>
      </div>
      <div>
        <p>
          {field.description} {allowedValuesOf(field)}
        </p>
        {rules.length > 0 && (
          <p className={typography.facts}>
            Rules:
            {rules.map((rule) => (
              <a key={rule} href={ruleLink(rule)}>
                {rule}
              </a>
            ))}
          </p>
        )}
      </div>
    </li>
  );
}

function Type({ type, version }: { type: FieldType; version: SpecVersion }): ReactNode {
  if (typeof type === "string") return type;
  if (isRef(type)) return <a href={tableLink(tableNamed(version, type.ref))}>{type.ref}</a>;
  return (
    <>
      {isList(type) ? "list" : "map"} of <Type type={isList(type) ? type.list : type.map} version={version} />
    </>
  );
}
