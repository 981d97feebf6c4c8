import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import { hostOf } from "../../../core/live/targets.ts";
import { sendingPlanOf } from "../../../core/live/test-message.ts";
import type { Report } from "../../../core/report.ts";
import { callRequestOf } from "../../network/credentials.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";

interface Props {
  card: Card;
  doc: CardDocument;
  sent: Report["sent"];
  connection: Connection;
}

export function TestMessage({ card, doc, sent, connection }: Props): ReactNode {
  const dispatch = useDispatch();
  const [text, setText] = useState("");
  const { sending } = connection;
  const plan = sendingPlanOf(card);
  if (!plan || RELAY_MODE === "public") return null;

  const start = (): void =>
    sending.start(
      { ...callRequestOf(connection), ...plan, text },
      { onResult: (result) => dispatch({ type: "learn", evidence: { sent: result } }) },
    );
  return (
    <section>
      <h2>Test message</h2>
      <p className="muted">
        Sends one real message over {plan.target.binding}
        {plan.isStream && ", streamed"}. The agent will act on it, which may cost money or change things.
      </p>
      <input
        aria-label="Message"
        placeholder={card.skills[0]?.field("examples").at(0).text ?? "Hello"}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ContactButton
        job={sending}
        hosts={[hostOf(plan.target)]}
        isTrusted={doc.found !== undefined}
        disabled={text.trim() === ""}
        onStart={start}
      >
        Send message
      </ContactButton>
      {sent && doc.sent?.target.url === plan.target.url && (
        <>
          <Status tone={OUTCOME_TONES[sent.outcome]}>{sent.reason}</Status>
          <Transcript {...sent} />
        </>
      )}
    </section>
  );
}
