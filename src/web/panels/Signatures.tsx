import type { ReactNode } from "react";
import type { Card } from "../../core/card/card.ts";
import { capitalised, visible } from "../../core/common/words.ts";
import type { Place } from "../../core/json/place.ts";
import { isPrivateKey } from "../../core/secrets/detect.ts";
import { isPartial } from "../../core/signatures/coverage.ts";
import { FORM_NAMES } from "../../core/signatures/describe.ts";
import { protectedHeaderOf, signaturesOf } from "../../core/signatures/header.ts";
import { isForeignKeyHost } from "../../core/signatures/key-host.ts";
import type { SignatureCheck } from "../../core/signatures/verify.ts";
import { keySetAddressesOf } from "../../inspect/key-sets.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { useCard } from "../analysis/useCard.ts";
import type { Keys } from "../analysis/verification.worker.ts";
import { agentOf } from "../network/calls.ts";
import type { Connection } from "../network/useConnection.ts";
import { CodeBox } from "../ui/Code.tsx";
import { ContactButton } from "../ui/ContactButton.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Status, type Tone } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { PRIVATE_KEY_REFUSED } from "../workspace/private-keys.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { CardText, Jump, Definition } from "./card/parts.tsx";
import { OtherAgent } from "./connection/OtherAgent.tsx";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";

interface Props {
  analysis: Analysis;
  doc: CardDocument;
  keys: Keys;
  /** The key that was last pasted for any agent. */
  lastKey?: string;
  connection: Connection;
}

export default function Signatures({ analysis, doc, keys, lastKey, connection }: Props): ReactNode {
  const { fetch, fetchingKeys } = connection;
  const { verified, evidence } = analysis;
  const dispatch = useDispatch();
  const card = useCard(analysis);
  if (!card) return <p className={typography.empty}>The text is not a card. Problems says why.</p>;
  const signatures = signaturesOf(card);
  const addresses = keySetAddressesOf(card);
  const agent = agentOf(card, doc, connection, dispatch);
  const setKeys = (changed: Partial<Keys>): void => dispatch({ type: "keys", keys: changed });
  function changeKey(field: HTMLTextAreaElement): void {
    if (isPrivateKey(field.value)) {
      field.value = "";
      dispatch(PRIVATE_KEY_REFUSED);
    }
    setKeys({ text: field.value });
  }
  function fetchKeySets(): void {
    fetchingKeys.start({ ...agent.request, addresses }, { onResult: (sets) => setKeys({ sets }) });
  }

  return (
    <div className={layouts.sections}>
      {addresses.length > 0 && <OtherAgent agent={agent} connection={connection} />}
      {!fetch && (
        <section>
          <h2>Signatures</h2>
          {signatures.length === 0 && (
            <p className={typography.muted}>
              The card is not signed.{" "}
              {verified.verification?.requiresProof
                ? "The pasted key demands a signature, so clear it to check the card without one."
                : "That is allowed; a signature helps when registries copy a card."}
            </p>
          )}
          <Paged items={signatures} className={layouts.boxes}>
            {(place, index) => <Signature card={card} place={place} verdict={verified.verification?.verdicts[index]} />}
          </Paged>
        </section>
      )}
      <section>
        <h2>Key</h2>
        <div className={layouts.stack}>
          <label htmlFor="key">Public key, as a JWK, a JWK set or PEM. It stays in this page, with this agent.</label>
          <textarea
            id="key"
            rows={5}
            spellCheck={false}
            value={keys.text}
            onChange={({ target }) => changeKey(target)}
          />
        </div>
        {lastKey && keys.text === "" && (
          <div className={layouts.buttons}>
            <button onClick={() => setKeys({ text: lastKey })}>Use the last key</button>
            <p className={typography.muted}>That key was pasted for another card, and is not used here.</p>
          </div>
        )}
        <div aria-live="polite">{!fetch && verified.keyFault && <Status tone="error">{verified.keyFault}</Status>}</div>
        {addresses.length > 0 && (
          <ContactButton
            job={fetchingKeys}
            hosts={addresses.map((jku) => new URL(jku).host)}
            isTrusted={evidence.found !== undefined}
            disabled={!agent.isNamed}
            onStart={fetchKeySets}
          >
            Fetch the keys at jku
          </ContactButton>
        )}
        {keys.sets.length > 0 && keys.text.trim() !== "" && (
          <p className={typography.muted}>The pasted key is the one in use. Clear it to check with the fetched keys.</p>
        )}
      </section>
    </div>
  );
}

const TONES: Record<SignatureCheck["state"], Tone> = { verified: "good", failed: "error", unchecked: "unknown" };
const NO_KEY: SignatureCheck = {
  state: "unchecked",
  reason: "Without a key this says nothing about who made the card.",
};

function Signature({
  card,
  place,
  verdict = NO_KEY,
}: {
  card: Card;
  place: Place;
  verdict?: SignatureCheck;
}): ReactNode {
  const { state, form, reason, key, uncovered, verifiers, payload } = verdict;
  const [tone, word]: [Tone, string] = isPartial(verdict)
    ? [key === "given" ? "error" : "warning", "Verified in part"]
    : [TONES[state], capitalised(state)];
  const header = Object.entries(protectedHeaderOf(place) ?? {}).slice(0, 20);
  return (
    <li>
      <Jump to={place}>
        <span>
          <Status tone={tone}>{word}</Status> <Prose>{form ? `in ${FORM_NAMES[form]}.` : (reason ?? "")}</Prose>
        </span>
      </Jump>
      <dl className={layouts.rows}>
        {header.map(([name, value]) => (
          <Definition key={name} term={visible(name.slice(0, 12))}>
            <span className={typography.mono}>
              <CardText>{typeof value === "string" ? value : JSON.stringify(value)}</CardText>
            </span>
          </Definition>
        ))}
        {key && (
          <Definition term="Key">
            {key === "given" ? "The one that you pasted." : `From ${key}`}{" "}
            {isForeignKeyHost(card, key) && (
              <Status tone="warning">That is not the agent's host, so it proves nothing about the provider.</Status>
            )}
          </Definition>
        )}
        {verifiers?.map(({ name, accepts, note = "" }) => (
          <Definition key={name} term={name}>
            <Status tone={accepts ? "good" : "unknown"}>{accepts ? "Accepts it." : "Refuses it."}</Status>{" "}
            <Prose>{note}</Prose>
          </Definition>
        ))}
        {uncovered && (
          <Definition term="Not covered">
            {uncovered.length === 0 && "Nothing: it covers the whole card."}
            <Paged items={uncovered.map((pointer) => card.root.atPointer(pointer))}>
              {(part) => (
                <li>
                  <Jump to={part}>
                    <Prose>{part.label}</Prose>
                  </Jump>
                </li>
              )}
            </Paged>
          </Definition>
        )}
      </dl>
      {payload && (
        <details>
          <summary>Signed bytes</summary>
          <CodeBox>{visible(payload.slice(0, 100_000))}</CodeBox>
          <CopyButton text={payload}>Copy the bytes</CopyButton>
        </details>
      )}
    </li>
  );
}
