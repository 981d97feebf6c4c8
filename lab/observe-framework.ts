// What Cardlens, the real clients and bare HTTP each see of a framework's running agent.
import { check } from "../src/core/analyze.ts";
import { type Card, cardIn } from "../src/core/card/card.ts";
import { clientById } from "../src/core/clients/framework-clients.ts";
import type { ClientPrediction } from "../src/core/clients/prediction.ts";
import type { Report } from "../src/core/report/report.ts";
import { inputOf } from "../src/node/input.ts";
import { inspectInput } from "../src/node/inspect.ts";
import { prepareOptions } from "../src/node/options.ts";
import { hostCard } from "./card-host.ts";
import { withCredentialsProxy } from "./credentials-proxy.ts";
import { answeringAddresses } from "./direct-calls.ts";
import { cardPathOf, type LabAgent } from "./framework-servers.ts";
import type { Caller } from "./framework-callers.ts";
import type { Program } from "./program.ts";
import { LabError } from "./toolchains.ts";

const ANSWER = "High water is at noon.";

export interface Callers {
  sdks: Program[];
  frameworks: Caller[];
}

export interface Observation {
  card: Card;
  /** What callers get with `A2A-Version`, and without it. */
  texts: string[];
  /** The report on the card as a file, which is where an address on loopback is a finding. */
  onFile: Report;
  /** Absent for a card that names a public host, which the lab never calls. */
  live?: Report;
  /** The ids of the real clients that got the whole answer. */
  answered: string[];
  /** For each framework's client that was predicted to get the answer, whether it did. */
  frameworkAnswers?: Record<string, boolean>;
  /** Where a message gets the answer, among the addresses that the agent had before any remedy. */
  answersAt: string[];
  /** What a caller without credentials gets: the card, and the answer at any old or new address. */
  openToAll: string[];
}

export const headerLinesOf = ({ headers }: LabAgent): string[] =>
  Object.entries(headers).map((pair) => pair.join(": "));

/** `path` is what Cardlens is given, and `oldCard` is the card before the remedy. */
export async function observe(
  agent: LabAgent,
  port: number,
  callers: Callers,
  { path = agent.path, oldCard }: { path?: string; oldCard?: Card } = {},
): Promise<Observation> {
  const { framework, headers } = agent;
  const origin = `http://127.0.0.1:${port}`;
  const askForCard = (sent: Record<string, string>): Promise<Response> =>
    fetch(origin + cardPathOf(agent), { headers: sent });
  const texts = [
    await (await askForCard({ ...headers, "A2A-Version": "1.0" })).text(),
    await (await askForCard(headers)).text(),
  ];
  const card = cardIn(texts[0]!);
  if (!card) throw new LabError(`The agent serves no card.\n${texts[0]}`);
  const isLocal = texts.every((text) => cardIn(text)?.allInterfaces.every(({ address }) => address?.origin === origin));
  const reachable = [oldCard ?? [], isLocal ? card : []].flat();

  const openToAll = (await askForCard({})).ok ? ["the card"] : [];
  if (Object.keys(headers).length > 0)
    for (const each of reachable) openToAll.push(...(await answeringAddresses(each, {})));
  const seen = {
    card,
    texts,
    onFile: check(texts[0]!, { framework: framework.id }),
    answersAt: reachable[0] ? await answeringAddresses(reachable[0], headers) : [],
    openToAll,
  };
  if (!isLocal) return { ...seen, answered: [] };

  const options = { live: true, send: "hi", framework: framework.id, headers: headerLinesOf(agent) };
  const { result: live } = await inspectInput(inputOf(origin + path), await prepareOptions(options));
  if (live.status !== "checked") throw new LabError(`Cardlens found no card at ${origin + path}.`);
  const answered: string[] = [];
  const frameworkAnswers: Record<string, boolean> = {};
  const addressOf = ({ address }: ClientPrediction): string | undefined =>
    address ?? (path.endsWith("/") ? origin + path : undefined);
  await withCredentialsProxy(port, headers, async (proxied) => {
    // Where no address leads a client to the card, its caller hands the card over.
    async function requestOf(prediction: ClientPrediction): Promise<{ url: string; text: string }> {
      const address = addressOf(prediction);
      const url = address ? proxied(address) : (await hostCard(proxied(texts[prediction.card ? 1 : 0]!))).url;
      return { url, text: "hi" };
    }
    for (const { sdk, ask } of callers.sdks) {
      const reply = await ask("call", await requestOf(live.clients.find(({ client }) => client === sdk.id)!));
      if ("replies" in reply && JSON.stringify(reply.replies).includes(ANSWER)) answered.push(sdk.id);
    }
    for (const { id, ask } of callers.frameworks) {
      const prediction = live.frameworkClients.find(({ client }) => client === id)!;
      // A card that is handed over comes from another origin.
      const needsAddress = clientById(id)!.differences!.refuses?.["other-origin"] !== undefined;
      if (!prediction.usable || (needsAddress && !addressOf(prediction))) continue;
      const reply = await ask("call", { ...(await requestOf(prediction)), hasToken: "Authorization" in headers });
      // CrewAI puts a space between chunks.
      frameworkAnswers[id] = "text" in reply && reply.text.replace(/ +/g, " ").includes(ANSWER);
    }
  });
  return { ...seen, live, answered, frameworkAnswers };
}
