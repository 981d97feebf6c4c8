import { type ReactNode, useState } from "react";
import type { HeldBack } from "../../../core/agent/evidence.ts";
import { type InputError, parseHeader } from "../../../inspect/address.ts";
import type { Agent } from "../../network/calls.ts";
import { credentialsIn, enteredCredentialsOf } from "../../network/credentials.ts";
import type { EnteredCredentials } from "../../network/entered-credentials.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status } from "../../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { useIsPreviousDocument } from "../LastReport.tsx";
import { CredentialFields } from "./CredentialFields.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

interface Props {
  agent?: Agent;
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

/** A fetch, live check or message that may succeed with other credentials. */
interface RefusedStep {
  /** What repeating it does, for a button. */
  action: string;
  heldBack: HeldBack[];
  repeat: () => void;
}

/** Only a failed fetch is fetched again, so the user's edits to a card stay. */
function refusedStepOf({ agent, doc, connection }: Props): RefusedStep | undefined {
  const { fetch, address, fetchCard } = connection;
  if (fetch?.report && fetch.address === address)
    return { action: "fetches the card", heldBack: fetch.heldBack ? [fetch.heldBack] : [], repeat: fetchCard };
  if (!agent?.isNamed || agent.address !== doc.address || !doc.refused) return undefined;
  const { message, heldBack } = doc.refused;
  if (message === undefined) return { action: "runs the live check", heldBack, repeat: agent.runLiveCheck };
  return { action: "sends the message", heldBack, repeat: () => agent.sendMessage(message) };
}

/** On a phone the verdict, which gives the result, is far above the form. */
function tryAgain({ repeat }: RefusedStep): void {
  repeat();
  document.querySelector("main [role=status]")?.scrollIntoView({ block: "nearest" });
}

export function SignInForm(props: Props): ReactNode {
  const { agent, doc, connection } = props;
  const { fetch } = connection;
  const dispatch = useDispatch();
  const isPreviousDocument = useIsPreviousDocument();
  // The form is for the agent that the page names, so another agent's card has no say in it.
  const named = agent?.isNamed ? agent : undefined;
  const { origin, entered } = enteredCredentialsOf({ ...connection, address: (named ?? connection).address });
  const refused = refusedStepOf(props);
  const isWanted = fetch ? fetch.report?.status === "protected" : refused !== undefined;
  // It stays open while the refused step runs again.
  const [isOpen, setOpen] = useState(isWanted);
  const [wasWanted, setWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWanted(isWanted);
    if (isWanted) setOpen(true);
  }
  const fault = faultIn(entered);
  const change = (changed: (before: EnteredCredentials) => EnteredCredentials): void =>
    dispatch({ type: "credentials", origin: origin!, change: changed });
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
          <CredentialFields
            card={named?.card}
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
          {refused && (
            <div className={layouts.buttons}>
              <button disabled={fault !== undefined || isPreviousDocument} onClick={() => tryAgain(refused)}>
                Try again with these
              </button>
              <p className={typography.muted}>This {refused.action} again.</p>
            </div>
          )}
        </div>
      ) : (
        <p>Enter the agent's URL above first. Credentials go only to its origin.</p>
      )}
    </details>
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
