import { type ReactNode, useState } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { Sent } from "../../../inspect/live/probe.ts";
import { hostOf } from "../../../core/live/targets.ts";
import { judgeSent, sendingPlanOf } from "../../../core/live/test-message.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { type Sheet, useDispatch } from "../../workspace/state.ts";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";

export function TestMessage({
  card,
  sheet,
  connection,
}: {
  card: Card;
  sheet: Sheet;
  connection: Connection;
}): ReactNode {
  const dispatch = useDispatch();
  const [text, setText] = useState("");
  const { sending, request } = connection;
  const plan = sendingPlanOf(card);
  if (!plan || RELAY_MODE === "public") return null;

  const start = (): void =>
    sending.start(
      { ...request, ...plan, text },
      { onResult: (sent) => dispatch({ type: "learn", evidence: { sent } }) },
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
        isTrusted={sheet.found !== undefined}
        disabled={text.trim() === ""}
        onStart={start}
      >
        Send message
      </ContactButton>
      {sheet.sent && <Answer sent={sheet.sent} />}
    </section>
  );
}

function Answer({ sent }: { sent: Sent }): ReactNode {
  const { outcome, reason } = judgeSent(sent);
  return (
    <>
      <Status tone={OUTCOME_TONES[outcome]}>{reason}</Status>
      <Transcript call={sent.call} />
    </>
  );
}
