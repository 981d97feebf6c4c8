import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import type { Target } from "../../../core/agent/evidence.ts";
import type { SentResult } from "../../../core/agent/live/results.ts";
import { hostOf } from "../../../core/agent/live/targets.ts";
import { sendingPlanOf } from "../../../core/agent/live/test-message.ts";
import { visible } from "../../../core/common/words.ts";
import { withoutSecrets } from "../../../core/secrets/address.ts";
import type { Report } from "../../../core/report/report.ts";
import type { Agent } from "../../network/calls.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { AgentAnswer } from "./AgentAnswer.tsx";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";
import controls from "../../ui/controls.module.css";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./TestMessage.module.css";

interface Props {
  agent: Agent;
  doc: CardDocument;
  report?: Report;
  connection: Connection;
}

const MOST_EXAMPLES = 3;

export function TestMessage({ agent, doc, report, connection }: Props): ReactNode {
  const { card, openTask } = agent;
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

  // The report may be a step behind the document, which drops a result as soon as the next run starts.
  const results = doc.sent ? [report?.sent, report?.alsoSent].filter((each) => each !== undefined) : [];
  const examples = new Set(card.skills.flatMap((skill) => skill.field("examples").texts.slice(0, 1)));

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
    <section ref={section} className={(doc.sent ?? sending.isRunning) ? styles.exchange : undefined}>
      <h2>Test message</h2>
      <p className={typography.muted}>
        Sends one real message to <span className={typography.mono}>{visible(recipientOf(plan.target))}</span> over{" "}
        {plan.target.binding}
        {plan.isStream && ", streamed"}. The agent will act on it, which may cost money or change things.
      </p>
      <input
        ref={input}
        aria-label="Message"
        placeholder={openTask ? "Your reply, on the same task" : "Hello"}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
        onKeyDown={sendOnEnter}
      />
      {!openTask && !sending.isRunning && examples.size > 0 && (
        <div className={layouts.chips} role="group" aria-label="Start from an example">
          {[...examples].slice(0, MOST_EXAMPLES).map((example) => (
            <button key={example} className={controls.jump} onClick={() => startFrom(example)}>
              {visible(example)}
            </button>
          ))}
        </div>
      )}
      <div className={layouts.buttons}>
        <ContactButton
          ref={button}
          job={sending}
          hosts={[hostOf(plan.target)]}
          isTrusted={doc.found !== undefined}
          disabled={!agent.isNamed || message.trim() === ""}
          onStart={() => agent.sendMessage(message)}
        >
          {openTask ? "Send reply" : "Send message"}
        </ContactButton>
        {openTask && (
          <button onClick={() => dispatch({ type: "learn", replies: { sent: undefined, openTask: undefined } })}>
            Start over
          </button>
        )}
      </div>
      {sending.isRunning ? (
        <AgentAnswer {...sending.answer} />
      ) : (
        results.map((sent, index) => <SentStatus key={index} sent={sent} />)
      )}
    </section>
  );
}

const recipientOf = ({ url }: Target): string => (url.includes("://") && withoutSecrets(url)) || url;

function SentStatus({ sent }: { sent: SentResult }): ReactNode {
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
