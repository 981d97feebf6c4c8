import { type ReactNode, useCallback, useEffect } from "react";
import { plural } from "../../core/words.ts";
import { useTask } from "../workers/useTask.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { cardsInListing } from "./listing.ts";

/** The documents whose cards have been put in the table once, so that a closed table stays closed. */
const opened = new Set<number>();

/** A listing that was pasted, fetched or linked opens as the table too. Its own text stays in the editor. */
export default function ListingOffer({ doc }: { doc: CardDocument }): ReactNode {
  const dispatch = useDispatch();
  const { key, text, source, changes } = doc;
  // A file was split when it was opened, and a document from storage has had its turn.
  const isNew = source.kind !== "file" && changes > 0;
  const name = source.name ?? "listing";
  const { result, isPending } = useTask(
    useCallback((signal: AbortSignal) => cardsInListing(text, name, signal), [text, name]),
  );
  const docs = isPending || !result?.length ? undefined : result;

  useEffect(() => {
    if (!docs || !isNew || opened.has(key)) return;
    opened.add(key);
    dispatch({ type: "table", docs, keepsEditor: true });
  }, [docs, key, isNew, dispatch]);

  return (
    docs && (
      <div className="buttons">
        <button className="primary" onClick={() => dispatch({ type: "table", docs })}>
          Open its {plural(docs.length, "card")}
        </button>
      </div>
    )
  );
}
