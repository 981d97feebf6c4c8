import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import type { Card } from "../../../core/card/card.ts";
import { hostOf } from "../../../core/live/targets.ts";
import { sendingPlanOf } from "../../../core/live/test-message.ts";
import { awaitsUser } from "../../../core/message/answer.ts";
import type { SentResult } from "../../../core/report.ts";
import { visible } from "../../../core/words.ts";
import { callRequestOf } from "../../network/credentials.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { AgentAnswer } from "./AgentAnswer.tsx";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";

interface Props {
  card: Card;
  doc: CardDocument;
  sent?: SentResult;
  connection: Connection;
}

const MOST_EXAMPLES = 3;

export function TestMessage({ card, doc, sent, connection }: Props): ReactNode {
  const dispatch = useDispatch();
  const section = useRef<HTMLElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const { sending, message, setMessage } = connection;
  useEffect(() => {
    if (sending.isRunning) section.current?.scrollIntoView({ block: "start" });
  }, [sending.isRunning]);
  const plan = sendingPlanOf(card);
  if (!plan || RELAY_MODE === "public") return null;

  const last = doc.sent?.target.url === plan.target.url ? doc.sent : undefined;
  const { state, taskId, contextId } = last?.answer ?? {};
  const replyTo = awaitsUser(state) && taskId ? { taskId, contextId } : undefined;
  const examples = new Set(card.skills.flatMap((skill) => skill.field("examples").texts.slice(0, 1)));

  function start(): void {
    sending.start(
      { ...callRequestOf(connection), ...plan!, text: message, replyTo, showsProgress: true },
      {
        onResult(result) {
          dispatch({ type: "learn", evidence: { sent: result } });
          // The field makes way for the reply, unless the user has already begun to type it.
          if (awaitsUser(result.answer?.state)) setMessage((typed) => (typed === message ? "" : typed));
        },
      },
    );
  }
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || sending.isRunning) return;
    // The same key press would otherwise answer the dialog that it opens.
    event.preventDefault();
    button.current?.click();
  }
  function startFrom(example: string): void {
    setMessage(example);
    input.current?.focus();
  }

  return (
    <section ref={section} className={(last ?? sending.isRunning) ? "exchange" : undefined}>
      <h2>Test message</h2>
      <p className="muted">
        Sends one real message over {plan.target.binding}
        {plan.isStream && ", streamed"}. The agent will act on it, which may cost money or change things.
      </p>
      <input
        ref={input}
        aria-label="Message"
        placeholder={replyTo ? "Your reply, on the same task" : "Hello"}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
        onKeyDown={sendOnEnter}
      />
      {!replyTo && examples.size > 0 && (
        <div className="chips" role="group" aria-label="Start from an example">
          {[...examples].slice(0, MOST_EXAMPLES).map((example) => (
            <button key={example} className="jump" onClick={() => startFrom(example)}>
              {visible(example)}
            </button>
          ))}
        </div>
      )}
      <div className="buttons">
        <ContactButton
          ref={button}
          job={sending}
          hosts={[hostOf(plan.target)]}
          isTrusted={doc.found !== undefined}
          disabled={!sending.isRunning && message.trim() === ""}
          onStart={start}
        >
          {replyTo ? "Send reply" : "Send message"}
        </ContactButton>
        {replyTo && !sending.isRunning && (
          <button onClick={() => dispatch({ type: "learn", evidence: { sent: undefined } })}>Start over</button>
        )}
      </div>
      {sending.isRunning ? <AgentAnswer {...sending.answer} /> : last && sent && <Outcome sent={sent} />}
    </section>
  );
}

function Outcome({ sent }: { sent: SentResult }): ReactNode {
  return (
    <>
      <Status tone={OUTCOME_TONES[sent.outcome]}>
        <Prose>{sent.reason}</Prose>
      </Status>
      <AgentAnswer {...sent} />
      <details open={sent.text === undefined}>
        <summary>Raw exchange</summary>
        <Transcript {...sent} />
        {sent.lastPoll && <Transcript {...sent.lastPoll} />}
      </details>
    </>
  );
}
