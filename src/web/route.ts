// Pages live in the fragment, so the build needs no server rules and works under any path.
import { useLayoutEffect, useRef, useSyncExternalStore } from "react";
import type { Table } from "../core/spec/tables.ts";

export type Page = "reader" | "fields" | "rules";

export const READER_LINK = "#/";
export const ruleLink = (id: string): string => `#/rules/${id}`;
export const tableLink = ({ version, name }: Pick<Table, "version" | "name">): string => `#/fields/${version}/${name}`;
export const fieldLink = (version: string, table: string, name: string): string =>
  `#/fields/${version}/${table}/${name}`;

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): { page: Page; path: string[] } {
  const route = useSyncExternalStore(onHashChange, () => (location.hash.startsWith("#/") ? location.hash : ""));
  const [, page, ...path] = route.split("/");
  return { page: page === "fields" || page === "rules" ? page : "reader", path };
}

/** The reader loses the focus while it is hidden, so on return the focus goes back to the link that led away. */
export function useFocusOnReturn(page: Page): void {
  const link = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (page !== "reader") return;
    link.current?.focus();
    link.current = null;
    // Safari gives a clicked link no focus, so the click is what counts.
    const note = ({ target }: Event): void => void (link.current = (target as Element).closest<HTMLElement>("main a"));
    addEventListener("click", note);
    return () => removeEventListener("click", note);
  }, [page]);
}
