// Reads the card that the editor's card is compared with. Errors carry a message for the user.
import { visible } from "../../core/common/words.ts";
import type { FetchEvidence } from "../../core/compare/side.ts";
import { withoutSecrets } from "../../core/secrets/address.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { kindOfPasted } from "../editor/pasted-kind.ts";
import { type RequestContext, fetchRequestOf } from "../network/credentials.ts";
import { runTask } from "../network/run-job.ts";
import { describeSource } from "../recent/RecentEntry.tsx";
import { VERSION_TITLES } from "../recent/Versions.tsx";
import type { CardDocument, Content } from "../workspace/document.ts";
import { readLink } from "../workspace/links.ts";
import { readFile } from "../workspace/opening.ts";
import type { Version } from "../workspace/versions.ts";

export interface OtherCard extends FetchEvidence {
  text: string;
  title: string;
  /** Set by Swap. By default the editor's card is the newer one. */
  isNewer?: boolean;
}

export function fromDocument({ text, source, fault }: Content): OtherCard {
  if (fault) throw new Error(fault);
  return { text, title: describeSource(source) };
}

/** What the server gave without `A2A-Version` belongs to the text that was fetched, and not to an edit of it. */
export const fetchEvidenceOf = ({ found, contactedText }: CardDocument, text: string): FetchEvidence => ({
  unversioned: text === contactedText ? found?.delivery?.unversioned : undefined,
  echoes: found?.echoes,
});

export const fromVersion = ({ text, kind }: Version, doc: CardDocument): OtherCard => ({
  text,
  title: VERSION_TITLES[kind],
  ...fetchEvidenceOf(doc, text),
});

export async function fromPaste(text: string): Promise<OtherCard> {
  const link = kindOfPasted(text) === "link" && (await readLink(text.trim()));
  if (!link) return { text, title: "Pasted text" };
  if ("fault" in link) throw new Error(link.fault);
  return { text: link.text, title: "Link" };
}

export async function fromFiles(files: File[]): Promise<OtherCard> {
  const [file] = files;
  if (!file || files.length > 1) throw new Error("Only one file can be compared at a time.");
  const [doc, ...more] = await readFile(file);
  if (more.length === 0) return fromDocument(doc!);
  throw new Error(`${visible(file.name)} holds several cards. Open it, and then choose one of them from Recent.`);
}

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export async function fromAgent(context: RequestContext, signal: AbortSignal): Promise<OtherCard> {
  const request = fetchRequestOf(context);
  const discovery = await runTask("fetch", request, { signal, onStep() {}, onAnswer() {} });
  if (discovery.status !== "found") {
    const miss = await backgroundAnalyzer.worker.run((api) => api.reportNotFound(discovery));
    throw new Error(miss.message);
  }
  const { text, url, delivery, echoes } = discovery;
  if (text === undefined) throw new Error(`${withoutSecrets(url)} answered with bytes that are not UTF-8.`);
  return {
    text,
    title: `Published at ${new URL(url).host}, ${clock.format()}`,
    unversioned: delivery?.unversioned,
    echoes,
  };
}
