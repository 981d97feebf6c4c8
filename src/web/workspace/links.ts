// Links are read in the analysis worker. It has the code that they need, which the page would otherwise load twice.
import type { LinkContents } from "../analysis/analysis.worker.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import { type Action, notify } from "./state.ts";

/** The address bar is compared with the text on every edit, and a long link is slow to inflate. */
let last: { address: string; contents?: LinkContents } | undefined;

/** Undefined when the address is not a link to a card. */
export async function readLink(address: string, analyzer = backgroundAnalyzer): Promise<LinkContents | undefined> {
  if (!address.includes("#") || !address.includes("=")) return undefined;
  if (last?.address !== address)
    last = { address, contents: await analyzer.worker.run(async (api) => api.readLink(address)) };
  return last.contents;
}

export async function openLink(address: string, analyzer = backgroundAnalyzer): Promise<Action | undefined> {
  const contents = await readLink(address, analyzer).catch(({ message }: Error) => ({ fault: message }));
  if (!contents) return undefined;
  if ("fault" in contents) return notify("error", `${contents.fault} The editor shows what it had before.`);
  const { text, spec, url = "" } = contents;
  return { type: "load", doc: { text, spec, address: url }, says: "Opened the card from the link." };
}
