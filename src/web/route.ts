// Pages live in the fragment, so the build needs no server rules and works under any path.
import { useSyncExternalStore } from "react";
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
