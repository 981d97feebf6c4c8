import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import { visible } from "../../../core/common/words.ts";
import {
  type CredentialField,
  credentialFieldsOf,
  idOfField,
  type TokenEndpoint,
} from "../../../core/security/credential-fields.ts";
import { challengesIn } from "../../../inspect/live/describe-reply.ts";
import { faultInTokenUrl, type TokenResult } from "../../../inspect/token.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import type { FieldValue, EnteredCredentials } from "../../network/entered-credentials.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status } from "../../ui/Mark.tsx";
import { useIsPreviousDocument } from "../LastReport.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./CredentialFields.module.css";

interface Props {
  card?: Card;
  connection: Connection;
  /** The document and origin that the fields are for. When it changes, the last token result is cleared. */
  subject: string;
  entries: EnteredCredentials["entries"];
  onChange: (change: (before: EnteredCredentials) => EnteredCredentials) => void;
}

const PLACES = { header: "header", query: "query parameter", cookie: "cookie" };

function labelsOf(field: CredentialField): { user?: string; secret: string } {
  switch (field.kind) {
    case "bearer":
      return { secret: "Bearer token" };
    case "basic":
      return { user: "User name", secret: "Password" };
    case "apiKey":
      return { secret: `API key in the ${PLACES[field.location]} ${visible(field.name)}` };
    case "clientCredentials":
      return { user: "Client ID", secret: "Client secret" };
  }
}

/** With no card, or one that names no scheme, only the agent's refusal says how to sign in. Most want a bearer token. */
function fieldsFor(card: Card | undefined, { fetch }: Connection): CredentialField[] {
  const declared = card ? credentialFieldsOf(card) : [];
  if (declared.length > 0)
    return declared.filter(({ kind }) => kind !== "clientCredentials" || RELAY_MODE !== "public");
  const challenges = fetch?.report?.fetched?.trail.flatMap(({ headers }) =>
    challengesIn(headers?.["www-authenticate"]),
  );
  return challenges?.some((name) => /^basic$/i.test(name))
    ? [{ kind: "bearer" }, { kind: "basic" }]
    : [{ kind: "bearer" }];
}

export function CredentialFields({ card, connection, subject, entries, onChange }: Props): ReactNode {
  const offered = fieldsFor(card, connection);
  // What is being sent stays in view, even when the card no longer asks for it.
  const sent = Object.values(entries).filter(
    ({ field, user, secret }) => field.kind !== "clientCredentials" && (user || secret),
  );
  const fields = new Map([...offered, ...sent.map(({ field }) => field)].map((field) => [idOfField(field), field]));
  const enter = (entry: FieldValue): void =>
    onChange((before) => ({ ...before, entries: { ...before.entries, [idOfField(entry.field)]: entry } }));

  return [...fields].map(([id, field]) => {
    const entry = { user: "", secret: "", ...entries[id], field };
    const labels = labelsOf(field);
    return (
      <div className={layouts.stack} key={id}>
        <div className={styles.fields}>
          {labels.user && (
            <Field label={labels.user} type="text" value={entry.user} onChange={(user) => enter({ ...entry, user })} />
          )}
          <Field
            label={labels.secret}
            type="password"
            value={entry.secret}
            onChange={(secret) => enter({ ...entry, secret })}
          />
        </div>
        {field.kind === "clientCredentials" && (
          <TokenButton
            key={subject}
            endpoint={field}
            entry={entry}
            connection={connection}
            onToken={(secret) => enter({ field: { kind: "bearer" }, user: "", secret })}
          />
        )}
      </div>
    );
  });
}

interface FieldProps {
  label: string;
  type: "text" | "password";
  value: string;
  onChange: (value: string) => void;
}

function Field({ label, onChange, ...input }: FieldProps): ReactNode {
  return (
    <label className={layouts.stack}>
      {label}
      <input {...input} autoComplete="off" spellCheck={false} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

interface TokenProps {
  endpoint: TokenEndpoint;
  entry: FieldValue;
  connection: Connection;
  onToken: (token: string) => void;
}

function TokenButton({
  endpoint: { tokenUrl, scopes },
  entry: { user, secret },
  connection,
  onToken,
}: TokenProps): ReactNode {
  const { fetchingToken, publicOnly } = connection;
  const [result, setResult] = useState<TokenResult>();
  const isPreviousDocument = useIsPreviousDocument();
  const fault = faultInTokenUrl(tokenUrl);
  const failure = fault ?? result?.failure;

  function onResult(answer: TokenResult): void {
    setResult(answer);
    if (answer.token !== undefined) onToken(answer.token);
  }

  function start(): void {
    setResult(undefined);
    const request = { tokenUrl, scopes, client: { id: user.trim(), secret: secret.trim() }, publicOnly };
    fetchingToken.start(request, { onResult, onError: (message) => setResult({ failure: message }) });
  }

  return (
    <div className={layouts.buttons} aria-live="polite">
      <button
        disabled={
          !user.trim() || !secret.trim() || fault !== undefined || fetchingToken.isRunning || isPreviousDocument
        }
        onClick={start}
      >
        Get a token from {new URL(tokenUrl).host}
      </button>
      <p className={typography.muted}>
        The secret goes to that host alone{scopes.length > 0 && `, to ask for ${visible(scopes.join(", "))}`}.
      </p>
      {failure && <Status tone="error">{failure}</Status>}
      {result?.token && <Status tone="good">The token is filled in.</Status>}
    </div>
  );
}
