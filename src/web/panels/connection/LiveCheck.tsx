import type { ReactNode } from "react";
import { extendedCardIn } from "../../../core/agent/live/extended-card.ts";
import type { LiveResult } from "../../../core/agent/live/results.ts";
import { hostOf, liveCheckOf, planOf } from "../../../core/agent/live/targets.ts";
import { CAPABILITY_TITLES, type Card, flagOf } from "../../../core/card/card.ts";
import { capitalised, plural } from "../../../core/common/words.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import type { Agent } from "../../network/calls.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { CardText, Jump } from "../card/parts.tsx";
import { LiveConclusion } from "./LiveConclusion.tsx";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

interface Props {
  agent: Agent;
  doc: CardDocument;
  analysis: Analysis;
  connection: Connection;
}

export function LiveCheck({ agent, doc, analysis, connection }: Props): ReactNode {
  const { card } = agent;
  const results = analysis.report.live;
  const dispatch = useDispatch();
  const { probing } = connection;
  const { skipped } = planOf(card);
  const { targets, endpoints } = liveCheckOf(card, doc.found);
  const hosts = targets.length > 0 ? [...targets, ...endpoints].map(hostOf) : [];
  const extended = doc.live && extendedCardIn(doc.live.observations);

  return (
    <section>
      <h2>Live check</h2>
      {results ? (
        <LiveConclusion analysis={analysis} />
      ) : (
        <p className={typography.muted}>
          {targets.length > 0
            ? "Asks each interface about a task that does not exist. That shows what the agent accepts, and creates and changes nothing."
            : "The card has no interface that can be called."}
        </p>
      )}
      <ContactButton
        job={probing}
        hosts={hosts}
        isTrusted={doc.found !== undefined}
        disabled={!agent.isNamed}
        onStart={agent.runLiveCheck}
      >
        {results ? "Run live check again" : "Run live check"}
      </ContactButton>
      {results && (
        <details className={layouts.folded}>
          <summary>Calls and replies</summary>
          <Paged
            items={results.filter(({ check }) => check === "reachable")}
            className={layouts.boxes}
            label="Live results"
          >
            {(first) => (
              <InterfaceResults
                card={card}
                results={results.filter((result) => result.interface === first.interface)}
              />
            )}
          </Paged>
        </details>
      )}
      {results && skipped > 0 && (
        <p className={typography.callout}>The check is capped, and left out {plural(skipped, "interface")}.</p>
      )}
      {extended && (
        <div className={layouts.buttons}>
          <button
            onClick={() =>
              dispatch({
                type: "load",
                doc: {
                  text: extended,
                  found: doc.found,
                  address: doc.address,
                  source: { kind: "fetch", name: "extended card" },
                },
                says: "Opened the extended card.",
              })
            }
          >
            Open the extended card
          </button>
        </div>
      )}
    </section>
  );
}

function InterfaceResults({ card, results }: { card: Card; results: LiveResult[] }): ReactNode {
  const { pointer, binding = "No binding", version = "", url = "" } = results[0]!;
  // When the interface itself does not answer, the rest would only say so three more times.
  const shown = results[1]?.request !== undefined ? results : results.slice(0, 1);
  return (
    <li>
      <Jump to={card.root.atPointer(pointer)}>
        <span className={layouts.headline}>
          <strong>
            <CardText>{`${binding} ${version}`}</CardText>
          </strong>
          <span className={typography.mono}>
            <CardText>{url}</CardText>
          </span>
        </span>
      </Jump>
      {shown.map((result) => (
        <CheckResult key={result.check} card={card} {...result} />
      ))}
    </li>
  );
}

function CheckResult({ card, check, outcome, reason, ...transcript }: LiveResult & { card: Card }): ReactNode {
  const title =
    check === "reachable"
      ? "Endpoint"
      : `${capitalised(CAPABILITY_TITLES[check])} ${flagOf(card, check).value === true ? "on" : "off"}`;
  const line = (
    <>
      <Status tone={OUTCOME_TONES[outcome]}>
        {title}: {outcome}.
      </Status>{" "}
      {reason}
    </>
  );
  if (transcript.request === undefined) return <p className={typography.muted}>{line}</p>;
  return (
    <details>
      <summary>{line}</summary>
      <Transcript {...transcript} />
    </details>
  );
}
