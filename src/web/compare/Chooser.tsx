import { type ChangeEvent, type ReactNode, type SubmitEvent, useMemo, useRef, useState } from "react";
import { kindOfPasted } from "../editor/pasted-kind.ts";
import type { Connection } from "../network/useConnection.ts";
import { entriesOf } from "../recent/entries.ts";
import { RecentEntry } from "../recent/RecentEntry.tsx";
import { Versions } from "../recent/Versions.tsx";
import type { Saver } from "../storage/Saver.ts";
import { useStoredDocuments } from "../storage/useSaver.ts";
import { Status } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { Spinner } from "../ui/Spinner.tsx";
import type { CardDocument } from "../workspace/state.ts";
import { fromAgent, fromDocument, fromFiles, fromVersion } from "./other-card.ts";
import type { Choice } from "./useChoice.ts";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./Chooser.module.css";

export interface CompareProps {
  doc: CardDocument;
  saver: Saver;
  connection: Connection;
}

export function Chooser({ doc, saver, connection, choice }: CompareProps & { choice: Choice }): ReactNode {
  const { address, setAddress, open, paste, cancel, error, isFetching } = choice;
  const picker = useRef<HTMLInputElement>(null);
  const stored = useStoredDocuments(saver);
  const recent = useMemo(() => stored && entriesOf(stored.filter(({ id }) => id !== doc.id)), [stored, doc.id]);
  const [pasted, setPasted] = useState("");

  function fetchPublished(event: SubmitEvent): void {
    event.preventDefault();
    if (kindOfPasted(address) === "link") paste(address);
    else open((signal) => fromAgent({ ...connection, address }, signal));
  }

  function comparePasted(event: SubmitEvent): void {
    event.preventDefault();
    paste(pasted);
  }

  function pickFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) open(() => fromFiles([file]));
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
            <button onClick={cancel}>Cancel</button>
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
