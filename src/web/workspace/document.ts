import type { HeldBack } from "../../core/agent/evidence.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";
import type { Keys } from "../analysis/verification.worker.ts";
import type { Version } from "./versions.ts";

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
  /** It was copied from another tab's document. */
  isCopy?: boolean;
  /** Oldest first. There are none until the text changes. */
  versions?: Version[];
  /** Why a file or a link gave no text. */
  fault?: string;
  /** Warnings about the entries and pages of its listing that were not opened. */
  omissions?: string[];
}

/** A task that waits for the user's reply. */
export interface OpenTask {
  url: string;
  taskId: string;
  contextId?: string;
}

/** What a document's agent has answered to calls. */
export interface Replies extends Pick<Evidence, "live" | "sent"> {
  openTask?: OpenTask;
  /** The last run was asked to sign in. It was this test message, or else the live check. */
  refused?: { message?: string; heldBack: HeldBack[] };
}

/** A card that has just been opened, with what is known about it. */
export interface Opened extends Content, Replies, Pick<Evidence, "found" | "previous"> {
  /** Its agent's address: where it was fetched from or called at, or what its link carried. */
  address?: string;
  /** What its signatures are checked with. */
  keys?: Keys;
}

export interface StoredContent extends Content {
  id: string;
  /** In an open document, the revision of the stored record that it started from, or 0. */
  revision: number;
}

export interface StoredDocument extends StoredContent {
  /** The `pageId` of the page that wrote it. */
  writer: string;
  time: number;
}

export interface CardDocument extends Opened, StoredContent {
  /** Names it within this page. Unlike `id`, it stays the same when the document forks. */
  key: number;
  /** Counts the changes to its content, so that 0 means that there is nothing to store. */
  changes: number;
  openedAt: number;
  /** Another tab wrote it, so the first change here makes a copy. */
  isFromOtherTab?: boolean;
  /** The origin whose credentials its replies were gathered with. */
  calledOrigin?: string;
  /** The id of the framework that the user named for it. */
  framework?: string;
  /** Its text when it was fetched, or when its agent was first called. */
  contactedText?: string;
}

export const withoutReplies = (doc: CardDocument): CardDocument => ({
  ...doc,
  live: undefined,
  sent: undefined,
  openTask: undefined,
  refused: undefined,
});

export function contentOf({ text, spec, source, isEdited, isCopy, versions, fault, omissions }: Content): Content {
  return { text, spec, source, isEdited, isCopy, versions, fault, omissions };
}

/** `writers` are this tab's page ids, which tell its own records from another tab's. */
export function fromStored(stored: StoredDocument, writers: string[]): Omit<CardDocument, "key"> {
  const { id, revision, writer, time } = stored;
  return { ...contentOf(stored), id, revision, changes: 0, openedAt: time, isFromOtherTab: !writers.includes(writer) };
}

/** A card from a listing is named by its place there, as in `all.json#/agents/3`. */
export const pathOf = ({ source }: Content): string => (source.kind === "file" && source.name) || "agent-card.json";

export function fileNameOf(content: Content): string {
  const [, listing, place] = /^(.*?)(?:\.\w+)?#(\/.*|L\d+(?:\/.*)?)$/.exec(pathOf(content)) ?? [];
  return place === undefined ? pathOf(content) : `${`${listing}-${place}`.replace(/[^\p{L}\d_]+/gu, "-")}.json`;
}
