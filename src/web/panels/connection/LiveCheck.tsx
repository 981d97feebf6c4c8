import type { ReactNode } from "react";
import type { LiveEvidence, Observation } from "../../../core/agent/evidence.ts";
import { authEndpointsOf } from "../../../core/agent/live/auth-endpoints.ts";
import { extendedCardIn, offerOf } from "../../../core/agent/live/extended-card.ts";
import type { LiveResult } from "../../../core/agent/live/results.ts";
import { addressesOf, hostOf, planOf } from "../../../core/agent/live/targets.ts";
import { CAPABILITY_TITLES, type Card, flagOf } from "../../../core/card/card.ts";
import { capitalised, plural } from "../../../core/common/words.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { callRequestOf } from "../../network/credentials.ts";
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
  card: Card;
  doc: CardDocument;
  analysis: Analysis;
  connection: Connection;
}

export function LiveCheck({ card, doc, analysis, connection }: Props): ReactNode {
  const cells = analysis.report.live;
  const dispatch = useDispatch();
  const { probing, locatingAuth } = connection;
  const { targets, skipped } = planOf(card);
  const endpoints = authEndpointsOf(card);
  const hosts = targets.length > 0 ? [...targets, ...endpoints].map(hostOf) : [];
  const extended = doc.live && extendedCardIn(doc.live.observations);

  function start(): void {
    const offer = offerOf(card.root.value);
    const learn = (live?: LiveEvidence): void => dispatch({ type: "learn", learnt: { live } });
    function onResult(observations: Observation[]): void {
      learn({ observations, offer });
      if (endpoints.length === 0) return;
      locatingAuth.start(
        { publicOnly: connection.publicOnly, endpoints },
        { onResult: (authEndpoints) => learn({ observations, offer, authEndpoints }) },
      );
    }
    locatingAuth.cancel();
    probing.start(
      { ...callRequestOf(connection, card), targets, search: addressesOf(doc.found) },
      { onStart: () => learn(), onResult },
    );
  }

  return (
    <section>
      <h2>Live check</h2>
      {cells ? (
        <LiveConclusion analysis={analysis} />
      ) : (
        <p className={typography.muted}>
          {targets.length > 0
            ? "Asks each interface about a task that does not exist. That shows what the agent accepts, and creates and changes nothing."
            : "The card has no interface that can be called."}
        </p>
      )}
      <ContactButton
        job={locatingAuth.isRunning || locatingAuth.error ? locatingAuth : probing}
        hosts={hosts}
        isTrusted={doc.found !== undefined}
        onStart={start}
      >
        {cells ? "Run live check again" : "Run live check"}
      </ContactButton>
      {cells && (
        <details className={layouts.folded}>
          <summary>Calls and replies</summary>
          <Paged
            items={cells.filter(({ check }) => check === "reachable")}
            className={layouts.boxes}
            label="Live results"
          >
            {(first) => (
              <InterfaceResults card={card} cells={cells.filter((cell) => cell.interface === first.interface)} />
            )}
          </Paged>
        </details>
      )}
      {cells && skipped > 0 && (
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

function InterfaceResults({ card, cells }: { card: Card; cells: LiveResult[] }): ReactNode {
  const { pointer, binding = "No binding", version = "", url = "" } = cells[0]!;
  // When the interface itself does not answer, the rest would only say so three more times.
  const shown = cells[1]?.request !== undefined ? cells : cells.slice(0, 1);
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
      {shown.map((cell) => (
        <CellResult key={cell.check} card={card} {...cell} />
      ))}
    </li>
  );
}

function CellResult({ card, check, outcome, reason, ...transcript }: LiveResult & { card: Card }): ReactNode {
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
