import type { ReactNode } from "react";
import { CAPABILITY_TITLES, type Card, flagOf } from "../../../core/card/card.ts";
import { capitalised, plural } from "../../../core/words.ts";
import { extendedCardIn, offerOf } from "../../../core/live/extended-card.ts";
import type { Cell, JudgedRow } from "../../../core/live/judge.ts";
import { hostOf, planOf } from "../../../core/live/targets.ts";
import type { Connection } from "../../network/useConnection.ts";
import { ContactButton } from "../../ui/ContactButton.tsx";
import { Status } from "../../ui/Mark.tsx";
import { type Sheet, useDispatch } from "../../workspace/state.ts";
import { CardText, Jump } from "../card/parts.tsx";
import { OUTCOME_TONES, Transcript } from "./Transcript.tsx";

interface Props {
  card: Card;
  sheet: Sheet;
  rows?: JudgedRow[];
  connection: Connection;
}

export function LiveCheck({ card, sheet, rows, connection: { probing, request } }: Props): ReactNode {
  const dispatch = useDispatch();
  const { targets, skipped } = planOf(card);
  const extended = sheet.live && extendedCardIn(sheet.live.observations);

  function start(): void {
    const offer = offerOf(card.root.value);
    probing.start(
      { ...request, targets },
      { onResult: (observations) => dispatch({ type: "learn", evidence: { live: { observations, offer } } }) },
    );
  }

  return (
    <section>
      <h2>Live check</h2>
      <p className="muted">
        {targets.length > 0
          ? "Asks each interface about a task that does not exist. That shows what the agent accepts, and creates and changes nothing."
          : "The card has no interface that can be called."}
      </p>
      <ContactButton job={probing} hosts={targets.map(hostOf)} isTrusted={sheet.found !== undefined} onStart={start}>
        {rows ? "Run live check again" : "Run live check"}
      </ContactButton>
      {rows && (
        <ul className="boxes" aria-label="Live results">
          {rows.map((row) => (
            <InterfaceResults key={row.index} card={card} {...row} />
          ))}
        </ul>
      )}
      {rows && skipped > 0 && (
        <p className="callout">The check is capped, and left out {plural(skipped, "interface")}.</p>
      )}
      {extended && (
        <div className="buttons">
          <button
            onClick={() =>
              dispatch({
                type: "load",
                sheet: { text: extended, found: sheet.found },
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

function InterfaceResults({ card, entry, target, cells }: JudgedRow & { card: Card }): ReactNode {
  // When the interface itself does not answer, the rest would only say so three more times.
  const shown = cells[1]!.call ? cells : cells.slice(0, 1);
  return (
    <li>
      <Jump to={entry.place}>
        <span className="headline">
          <strong>
            <CardText>{`${entry.bindingName ?? "No binding"} ${target?.version ?? ""}`}</CardText>
          </strong>
          <span className="mono">
            <CardText>{entry.url.text ?? ""}</CardText>
          </span>
        </span>
      </Jump>
      {shown.map((cell) => (
        <CellResult key={cell.check} card={card} {...cell} />
      ))}
    </li>
  );
}

function CellResult({ card, check, outcome, reason, call }: Cell & { card: Card }): ReactNode {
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
  if (!call) return <p className="muted">{line}</p>;
  return (
    <details>
      <summary>{line}</summary>
      <Transcript call={call} />
    </details>
  );
}
