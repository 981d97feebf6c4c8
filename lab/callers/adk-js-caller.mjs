// The commands of CallerCommands in lab/contract.ts, for ADK's RemoteA2AAgent.
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { answerRequests } from "../js/program.ts";

const { InMemoryRunner, RemoteA2AAgent, setLogger } = createRequire(process.argv[2])("@google/adk");
// ADK logs to standard output, which is for replies.
setLogger(null);

/** ADK waits without end on a stream that a faulty server never closes. */
const LONGEST_CALL_MS = 12_000;

async function ask(url, text) {
  const runner = new InMemoryRunner({ agent: new RemoteA2AAgent({ name: "remote", agentCard: url }) });
  let answer = "";
  for await (const event of runner.runEphemeral({ userId: "user", newMessage: { role: "user", parts: [{ text }] } })) {
    if (event.errorMessage) throw new Error(event.errorMessage);
    // An artifact with no `lastChunk` comes only in partial events, so those count too.
    answer += (event.content?.parts ?? []).map(({ text = "" }) => text).join("");
  }
  return answer;
}

await answerRequests({
  async call({ url, text }) {
    const expired = sleep(LONGEST_CALL_MS).then(() => Promise.reject(new Error("The call did not end.")));
    return { text: await Promise.race([ask(url, text), expired]) };
  },

  async read({ url, card }) {
    const [seen, realFetch] = [{}, globalThis.fetch];
    globalThis.fetch = async (address, { headers, body = "{}" } = {}) => {
      if (!seen.card) {
        seen.card = { url: new URL(address).href, sendsVersion: new Headers(headers).has("a2a-version") };
        return new Response(card, { headers: { "content-type": "application/json" } });
      }
      seen.call ??= { url: new URL(address).href, method: JSON.parse(body).method };
      throw new Error("The lab sends no call to a sample card's address.");
    };
    await ask(url, "hello").catch(() => {});
    globalThis.fetch = realFetch;
    return seen;
  },
});
