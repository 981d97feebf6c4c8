import { type ReactNode, useState } from "react";
import type { Found, Hop } from "../../../core/agent/evidence.ts";
import { byAddress } from "../../../core/clients/lookups.ts";
import { visible } from "../../../core/common/words.ts";
import { formatJson } from "../../../core/json/format.ts";
import type { Fetched, Judgement } from "../../../core/report/report.ts";
import { verdictOf } from "../../../core/report/verdict.ts";
import { CURRENT } from "../../../core/spec/versions.ts";
import { RELAY_MODE } from "../../network/relay-mode.ts";
import { Diff } from "../../repair/Diff.tsx";
import { CodeBox } from "../../ui/Code.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Status } from "../../ui/Mark.tsx";
import { type CardlessFetch, useDispatch } from "../../workspace/state.ts";
import { unminified } from "../../workspace/unminified.ts";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

function headingOf({ failure, report }: Partial<CardlessFetch> = {}): string {
  if (!failure) return "Discovery";
  return report?.status === "protected" ? "Discovery: the card is protected" : "Discovery: no card";
}

interface Props {
  fetch?: CardlessFetch;
  search?: Fetched;
  children: ReactNode;
}

export function Discovery({ fetch, search, children }: Props): ReactNode {
  return (
    <section>
      <h2>{headingOf(fetch)}</h2>
      {search && (
        <ol className={layouts.boxes} aria-label="Addresses tried">
          {search.trail.map((hop, index) => (
            <TrailHop key={index} {...hop} />
          ))}
        </ol>
      )}
      {!search && !fetch && (
        <p className={typography.muted}>
          Enter the agent's URL above and press Fetch to see how clients find and receive its card.
        </p>
      )}
      {!RELAY_MODE && (
        <p className={typography.callout}>
          This copy has no relay, so your browser makes the requests. CORS hides redirects, ETag, Vary and the cause of
          a failure, and shuts out agents that send no CORS headers. A2A-Version is not sent for the card.
        </p>
      )}
      {search?.lookups && (
        <ul className={layouts.checklist} aria-label="Where clients look">
          {byAddress(search.lookups).map(({ names, isPlural, url, finds }) => (
            <li key={url}>
              <Status tone={finds === "this card" || finds === "a card" ? "good" : "warning"}>{names}</Status>
              <p>
                {isPlural ? "find" : "finds"} {finds} at <span className={typography.mono}>{url}</span>
              </p>
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

function TrailHop({ url, status, ms, headers, failure }: Hop): ReactNode {
  const tone = failure || !status ? "error" : status < 300 ? "good" : status < 400 ? "hint" : "unknown";
  const lines = Object.entries(headers ?? {}).map(([name, value]) => visible(`${name}: ${value}`));
  return (
    <li>
      <details>
        <summary>
          <Status tone={tone}>{status ?? "failed"}</Status> <span className={typography.mono}>{url}</span> · {ms} ms
        </summary>
        <CodeBox>{lines.join("\n") || "No headers."}</CodeBox>
      </details>
      {failure && <p>{failure}</p>}
    </li>
  );
}

interface UnversionedProps {
  found: Found;
  address?: string;
  judgement?: Judgement;
}

export function UnversionedCard({ found, address, judgement }: UnversionedProps): ReactNode {
  const dispatch = useDispatch();
  const [isComparing, setComparing] = useState(false);
  const reply = found.delivery?.unversioned;
  if (!reply) return null;
  const text = reply.differingText;
  if (text === undefined) {
    return (
      <p className={typography.muted}>
        Without A2A-Version,{" "}
        {reply.status === found.trail.at(-1)!.status ? "the card is the same." : `the address answers ${reply.status}.`}
      </p>
    );
  }
  // The repeated and the unversioned fetch are evidence about the first card only.
  const delivery = { ...found.delivery!, unversioned: undefined, repeated: undefined };
  const open = (): void =>
    dispatch({
      type: "load",
      doc: {
        text: formatJson(text),
        found: { ...found, text, headers: reply.headers, delivery },
        address,
        source: { kind: "fetch", name: new URL(found.url).host },
      },
      says: "Opened the card that callers get without A2A-Version.",
    });
  return (
    <div className={layouts.buttons}>
      <p>
        Without A2A-Version, as most clients ask, the card is different
        {judgement ? `: ${verdictOf(judgement).join(" · ")}` : ""}.
      </p>
      <button onClick={open}>Open it</button>
      <button onClick={() => setComparing(true)}>Show the difference</button>
      {isComparing && (
        <Dialog
          title={`With A2A-Version ${CURRENT} (−) and without it (+)`}
          confirm="Open the second card"
          onConfirm={open}
          onClose={() => setComparing(false)}
        >
          <Diff before={unminified(found.text!)} after={unminified(text)} />
        </Dialog>
      )}
    </div>
  );
}
