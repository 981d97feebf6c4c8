import { useQuery } from "@tanstack/react-query";
import type { StoredDocument } from "../workspace/document.ts";
import type { Saver } from "./Saver.ts";

/** Read anew for each list that opens, since another tab may have written. */
export function useStoredDocuments(saver: Saver): StoredDocument[] | undefined {
  return useQuery({ queryKey: ["stored documents", saver], queryFn: () => saver.list(), staleTime: 0 }).data;
}
