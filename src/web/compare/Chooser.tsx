import { skipToken, useQuery } from "@tanstack/react-query";
import { type ChangeEvent, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { cardIn } from "../../core/card/card.ts";
import type { Connection } from "../network/useConnection.ts";
import { RecentEntry } from "../recent/RecentEntry.tsx";
import { Versions } from "../recent/Versions.tsx";
import type { Saver } from "../storage/Saver.ts";
import { useStoredDocuments } from "../storage/useSaver.ts";
import { Status } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { Spinner } from "../ui/Spinner.tsx";
import type { CardDocument } from "../workspace/state.ts";
import { fromAgent, fromDocument, fromFile, fromPaste, fromVersion, type OtherCard } from "./other-card.ts";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./Chooser.module.css";

export interface CompareProps {
  doc: CardDocument;
  saver: Saver;
  connection: Connection;
}

type ReadCard = (signal: AbortSignal) => OtherCard | Promise<OtherCard>;

/** A default for the address field. The card's author chose this host, so it is not contacted until the user submits. */
function hostNamedIn(text: string): string {
  const address = cardIn(text, {})?.allInterfaces.find((entry) => /^https?:$/.test(entry.address?.protocol ?? ""));
  return address?.address?.origin ?? "";
}

export function Chooser({
  doc,
  saver,
  connection,
  onChoose,
}: CompareProps & { onChoose: (other: OtherCard) => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [address, setAddress] = useState(() => connection.address.trim() || hostNamedIn(doc.text));
  const recent = useStoredDocuments(saver)?.filter(({ id, text }) => id !== doc.id && text.trim() !== "");
  const [pasted, setPasted] = useState("");
  const [choice, setChoice] = useState<{ read: ReadCard }>();
  const {
    data: other,
    error,
    isFetching,
  } = useQuery({
    queryKey: ["other card", choice],
    queryFn: choice ? ({ signal }) => choice.read(signal) : skipToken,
  });
  useEffect(() => other && onChoose(other), [other, onChoose]);

  const open = (read: ReadCard): void => setChoice({ read });

  function fetchPublished(event: SubmitEvent): void {
    event.preventDefault();
    open((signal) => fromAgent({ ...connection, address }, signal));
  }

  function comparePasted(event: SubmitEvent): void {
    event.preventDefault();
    open(() => fromPaste(pasted));
  }

  function pickFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) open(() => fromFile(file));
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  return (
    <div className={styles.chooser}>
      <p>Choose the card that callers know today, to see what the one in the editor changes for them.</p>
      {doc.versions?.[0] && (
        <>
          <h3>Earlier versions of this card</h3>
          <Versions versions={doc.versions} onChoose={(version) => open(() => fromVersion(version, doc))} />
        </>
      )}
      <form className={layouts.buttons} onSubmit={fetchPublished}>
        <label htmlFor="published-at">Published at</label>
        <input
          id="published-at"
          inputMode="url"
          placeholder="agent.example.com"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          required
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <button className={controls.primary}>Fetch and compare</button>
        <button type="button" onClick={() => picker.current!.click()}>
          Choose a file
        </button>
        <input ref={picker} type="file" hidden onChange={pickFile} />
      </form>
      <form className={layouts.buttons} onSubmit={comparePasted}>
        <label htmlFor="pasted-card">Pasted text</label>
        <textarea
          id="pasted-card"
          rows={1}
          placeholder="Paste the other card"
          spellCheck={false}
          required
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <button>Compare with it</button>
      </form>
      <div className={layouts.buttons} aria-live="polite">
        {isFetching && (
          <>
            <Spinner label="Opening" />
            <button onClick={() => setChoice(undefined)}>Cancel</button>
          </>
        )}
        {error && (
          <Status tone="error">
            <Prose>{error.message}</Prose>
          </Status>
        )}
      </div>
      <h3>Recent</h3>
      {recent?.length === 0 && <p className={typography.muted}>No other card has been opened in this browser.</p>}
      <Paged items={recent ?? []} label="Recent cards">
        {(each) => <RecentEntry key={each.id} doc={each} onChoose={() => open(() => fromDocument(each))} />}
      </Paged>
    </div>
  );
}
