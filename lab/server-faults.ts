// The ways in which the SDKs' own servers can be set up: sound, and with each fault that their options allow.
import { echoCard, eventsFor, interfaceAt } from "./agents.ts";
import type { AgentOptions } from "./contract.ts";
import type { Sdk } from "./sdks.ts";

const SPEAK_BOTH = ["js-1", "python-1"];
const ROUTE_TENANTS = ["js-1", "python-1"];

export function setupsFor({ id, version }: Sdk): Record<string, Partial<AgentOptions>> {
  const { task, status, artifact, data, message } = eventsFor(version);
  const isLegacy = version === "0.3";
  const listing = (...supportedInterfaces: ReturnType<typeof interfaceAt>[]): string =>
    echoCard(version, { supportedInterfaces });
  const plain = echoCard(version, { capabilities: { streaming: false } });
  const raise = { raise: "The model key is missing" };
  // A pause keeps a server from racing with its own agent.
  const pause = { wait: 100 };
  return {
    sound: {},
    "does not stream": { card: plain },
    "answers with a message": { steps: [message()] },
    "asks back": { steps: [task(), status("input-required", "Echo: $TEXT")] },
    "answers in its final status": { steps: [task(), status("completed", "Echo: $TEXT")] },
    "answers in its final status, and does not stream": {
      card: plain,
      steps: [task(), status("completed", "Echo: $TEXT")],
    },
    "answers in its progress": { steps: [task(), status("working", "Echo: $TEXT"), status("completed")] },
    "answers in chunks": { steps: [task(), artifact("Echo: "), artifact("$TEXT", true), status("completed")] },
    "answers with data": { steps: [task(), data(), status("completed")] },
    "ends with a remark": { steps: [task(), artifact(), status("completed", "That is all.")] },
    "serves only HTTP+JSON": {
      card: isLegacy
        ? echoCard(version, { url: "$BASE/rest", preferredTransport: "HTTP+JSON" })
        : listing(interfaceAt(version, "HTTP+JSON")),
    },
    ...(ROUTE_TENANTS.includes(id) && {
      "serves a tenant over HTTP+JSON": { card: listing({ ...interfaceAt(version, "HTTP+JSON"), tenant: "acme" }) },
    }),
    ...(id === "js-1" && {
      "answers in slow chunks, and does not stream": {
        card: plain,
        steps: [task(), artifact("Echo: "), { wait: 3000 }, artifact("$TEXT", true), status("completed")],
      },
    }),
    ...(SPEAK_BOTH.includes(id) && {
      "serves both versions": { compat: true, card: listing(interfaceAt("1.0"), interfaceAt("0.3")) },
    }),
    "claims streaming": { card: plain, publicCard: echoCard(version) },
    "claims push": { publicCard: echoCard(version, { capabilities: { streaming: true, pushNotifications: true } }) },
    "names another path": { publicCard: echoCard(version).replace("/rpc", "/a2a") },
    "names the other version": {
      publicCard: isLegacy ? echoCard(version, { protocolVersion: "1.0" }) : listing(interfaceAt("0.3")),
    },
    "throws at once": { steps: [raise] },
    "throws midway": { steps: [task(), status("working"), pause, raise] },
    "fails its task": { steps: [task(), status("failed", "The model key is missing")] },
    "sends its task last": { steps: [status("working"), pause, artifact(), task("completed")] },
    "appends to no artifact": { steps: [task(), pause, artifact(undefined, true), status("completed")] },
    "sends a message within its task": { steps: [task(), pause, message(), pause, status("completed")] },
    "goes on after the end": { steps: [task(), artifact(), status("completed"), pause, status("working")] },
  };
}
