import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useMemo } from "react";
import { plural } from "../../core/common/words.ts";
import { type CardDocument, useDispatch } from "../workspace/state.ts";
import { cardsInListing } from "./listing.ts";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";

/** The documents whose cards have been put in the table once, so that a closed table stays closed. */
const opened = new Set<number>();

/** A listing that was pasted, fetched or linked opens as the table too. Its own text stays in the editor. */
export function ListingOffer({ doc }: { doc: CardDocument }): ReactNode {
  const dispatch = useDispatch();
  const { key, text, source, changes } = doc;
  // Files are split into cards when they are opened, and a restored document has opened its table before.
  const isNew = source.kind !== "file" && changes > 0;
  const name = source.name ?? "listing";
  const listing = useMemo(() => ({ text, name }), [text, name]);
  const { data } = useQuery({
    queryKey: ["listing", listing],
    queryFn: ({ signal }) => cardsInListing(text, name, signal),
  });
  const docs = data?.length && !data[0]!.fault ? data : undefined;

  useEffect(() => {
    if (!docs || !isNew || opened.has(key)) return;
    opened.add(key);
    dispatch({ type: "table", docs, keepsEditor: true });
  }, [docs, key, isNew, dispatch]);

  return (
    docs && (
      <div className={layouts.buttons}>
        <button className={controls.primary} onClick={() => dispatch({ type: "table", docs })}>
          Open its {plural(docs.length, "card")}
        </button>
      </div>
    )
  );
}
