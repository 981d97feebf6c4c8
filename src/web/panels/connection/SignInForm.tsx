import { type ReactNode, useState } from "react";
import type { HeldBack } from "../../../core/agent/evidence.ts";
import { firstOriginOf } from "../../../core/agent/live/targets.ts";
import type { Card } from "../../../core/card/card.ts";
import { type InputError, parseHeader } from "../../../inspect/address.ts";
import { credentialsIn, enteredCredentialsOf } from "../../network/credentials.ts";
import { refusedStepOf } from "../../network/refused-step.ts";
import type { EnteredCredentials } from "../../network/entered-credentials.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status } from "../../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { CredentialFields } from "./CredentialFields.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

interface Props {
  card?: Card;
  doc: CardDocument;
  connection: Connection;
}

function faultIn(entered: EnteredCredentials): string | undefined {
  try {
    const names = credentialsIn(entered).headers.map((line) => parseHeader(line)[0]);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    return repeated && `Two of these set the ${repeated} header. Clear one.`;
  } catch (error) {
    return (error as InputError).message;
  }
}

export function SignInForm({ card, doc, connection }: Props): ReactNode {
  const { miss, changeCredentials } = connection;
  const { origin, entered } = enteredCredentialsOf(connection);
  const refused = refusedStepOf(connection, doc, card);
  const isWanted = miss ? miss.status === "protected" : refused !== undefined;
  // It stays open while the refused step runs again.
  const [isOpen, setOpen] = useState(isWanted);
  const [wasWanted, setWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWanted(isWanted);
    if (isWanted) setOpen(true);
  }
  const fault = faultIn(entered);
  const change = (changed: (before: EnteredCredentials) => EnteredCredentials): void =>
    changeCredentials(origin!, changed);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Sign in</summary>
      {origin ? (
        <div className={layouts.stack}>
          <p className={typography.muted}>
            Tokens, keys, passwords and headers go to <span className={typography.mono}>{origin}</span>
            {entered.allowOrigins.length > 0 ? " and the origins that you allowed" : " only"}, and are never stored or
            put in a link.
          </p>
          {/* After a failed fetch, the card in the editor may be another agent's. */}
          <CredentialFields
            card={miss ? undefined : card}
            connection={connection}
            subject={`${doc.key} ${origin}`}
            entries={entered.entries}
            onChange={change}
          />
          <label htmlFor="headers">
            Headers for <span className={typography.mono}>{origin}</span>, one on a line
          </label>
          <textarea
            id="headers"
            rows={2}
            placeholder="Authorization: Bearer …"
            autoComplete="off"
            spellCheck={false}
            value={entered.lines}
            onChange={({ target: { value: lines } }) => change((before) => ({ ...before, lines }))}
          />
          <div aria-live="polite">{fault && <Status tone="error">{fault}</Status>}</div>
          <OtherOrigins
            heldBack={refused?.heldBack.filter(({ givenFor }) => givenFor === origin) ?? []}
            allowed={entered.allowOrigins}
            onChange={(allowOrigins) => change((before) => ({ ...before, allowOrigins }))}
          />
          {refused?.repeat && (
            <div className={layouts.buttons}>
              <button disabled={fault !== undefined} onClick={refused.repeat}>
                Try again with these
              </button>
              <p className={typography.muted}>This {refused.action} again.</p>
            </div>
          )}
        </div>
      ) : (
        <MissingOrigin suggested={card && firstOriginOf(card)} />
      )}
    </details>
  );
}

function MissingOrigin({ suggested }: { suggested?: string }): ReactNode {
  const dispatch = useDispatch();
  return (
    <div className={layouts.buttons}>
      <p>Enter the agent's URL above first. Credentials go only to its origin.</p>
      {suggested && <button onClick={() => dispatch({ type: "address", address: suggested })}>Use {suggested}</button>}
    </div>
  );
}

interface OtherOriginsProps {
  heldBack: HeldBack[];
  allowed: string[];
  onChange: (allowed: string[]) => void;
}

function OtherOrigins({ heldBack, allowed, onChange }: OtherOriginsProps): ReactNode {
  return [...new Set([...heldBack.map(({ origin }) => origin), ...allowed])].map((origin) => {
    const isAllowed = allowed.includes(origin);
    return (
      <div className={layouts.buttons} key={origin}>
        <button onClick={() => onChange(isAllowed ? allowed.filter((each) => each !== origin) : [...allowed, origin])}>
          {isAllowed ? "Stop allowing" : "Allow"} {origin}
        </button>
        <p className={typography.muted}>
          {isAllowed
            ? "It gets your credentials too."
            : "It asked for sign-in, and your credentials were held back from it."}
        </p>
      </div>
    );
  });
}
