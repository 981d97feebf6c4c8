import { type ChangeEvent, type ReactNode, type SubmitEvent, useCallback, useRef, useState } from "react";
import { cardIn } from "../../core/card/card.ts";
import { RecentEntry } from "../recent/RecentEntry.tsx";
import { Status } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Task, useTask } from "../workers/useTask.ts";
import type { CompareProps } from "./CompareButton.tsx";
import { fromAgent, fromDocument, fromFile, type OtherCard } from "./other-card.ts";

/** It only fills in the field: whoever wrote the card chose this host, so the user reads it before it is contacted. */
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
  const { result: stored } = useTask(useCallback(() => saver.list(), [saver]));
  const recent = stored?.filter(({ id, text }) => id !== doc.id && text.trim() !== "");
  const [opening, setOpening] = useState<Task<void>>();
  const { error, isPending } = useTask(opening);

  function open(read: (signal: AbortSignal) => OtherCard | Promise<OtherCard>): void {
    setOpening(() => async (signal: AbortSignal) => {
      const other = await read(signal);
      if (!signal.aborted) onChoose(other);
    });
  }

  function fetchPublished(event: SubmitEvent): void {
    event.preventDefault();
    open((signal) => fromAgent({ ...connection, address }, signal));
  }

  function pickFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) open(() => fromFile(file));
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  return (
    <div className="compare-with">
      <p>Choose the card that callers know today, to see what the one in the editor changes for them.</p>
      <form className="buttons" onSubmit={fetchPublished}>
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
        <button className="primary">Fetch and compare</button>
        <button type="button" onClick={() => picker.current!.click()}>
          Choose a file
        </button>
        <input ref={picker} type="file" hidden onChange={pickFile} />
      </form>
      <div className="buttons" aria-live="polite">
        {isPending && (
          <>
            <span className="spinner" role="img" aria-label="Opening" />
            <button onClick={() => setOpening(undefined)}>Cancel</button>
          </>
        )}
        {!isPending && error !== undefined && (
          <Status tone="error">
            <Prose>{error}</Prose>
          </Status>
        )}
      </div>
      <h3>Recent</h3>
      {recent?.length === 0 && <p className="muted">No other card has been opened in this browser.</p>}
      <Paged items={recent ?? []} className="recent" label="Recent cards">
        {(each) => <RecentEntry key={each.id} doc={each} onChoose={() => open(() => fromDocument(each))} />}
      </Paged>
    </div>
  );
}
