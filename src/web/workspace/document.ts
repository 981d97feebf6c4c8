import type { Evidence } from "../../core/evidence.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";

export interface Source {
  kind: "file" | "link" | "fetch" | "example" | "paste" | "draft" | "copy";
  /** A file's or an example's name, or a host. Never a whole address, which may hold a token. */
  name?: string;
}

/** The part of a document that is stored. */
export interface Content {
  text: string;
  spec?: SpecVersion;
  source: Source;
  /** The user has changed it, so it may exist nowhere else. */
  isEdited?: boolean;
  /** The text before the last run of undos, since the editor's redo does not outlast the page. */
  undone?: string;
  /** Why a file or a link gave no text. */
  fault?: string;
}

/** A card that has just been opened, with what is known about it. */
export interface Opened extends Content, Evidence {
  /** The address that was given for this text, which a link to it may carry. */
  address?: string;
}

export interface StoredContent extends Content {
  id: string;
  /** In a document, that of the stored text which it started from; 0 if there was none. */
  revision: number;
}

export interface CardDocument extends Opened, StoredContent {
  /** Names it within this page. Unlike `id`, it stays the same when the document forks. */
  key: number;
  /** Counts the changes to its content, so that 0 means that there is nothing to store. */
  changes: number;
}

export function contentOf({ text, spec, source, isEdited, undone, fault }: Content): Content {
  return { text, spec, source, isEdited, undone, fault };
}

/** A card from a listing is named by its place there, as in `all.json#/agents/3`. */
export const pathOf = ({ source }: Content): string => (source.kind === "file" && source.name) || "agent-card.json";

export function fileNameOf(content: Content): string {
  const [, listing, place] = /^(.*?)(?:\.\w+)?#(\/.*|L\d+(?:\/.*)?)$/.exec(pathOf(content)) ?? [];
  return place === undefined ? pathOf(content) : `${`${listing}-${place}`.replace(/[^\p{L}\d_]+/gu, "-")}.json`;
}
