import type { FrameworkClient } from "./client.ts";

const WELL_KNOWN = "/.well-known/agent-card.json";
const GIVE_CARD = "Its callers can give `agent_card` the card as a file or an `AgentCard`, which skips this check.";

export const WITH_CLIENTS: { id: string; name: string; release: string; client: FrameworkClient }[] = [
  {
    id: "adk-js",
    name: "ADK for JS",
    release: "@google/adk 2.0.0",
    client: {
      className: "RemoteA2AAgent",
      sdk: "js-0.3",
      refuses: { "no-capabilities": null },
      misses: { history: null },
      alsoFailsOn: ["wrapped", "untagged"],
    },
  },
  {
    id: "adk-python",
    name: "ADK for Python",
    release: "google-adk 2.17.1",
    client: {
      className: "RemoteA2aAgent",
      sdk: "python-1",
      cardAddress: (given) => (/^https?:\/\/[^/]+$/.test(given) ? given + WELL_KNOWN : given.replace(/[?#].*/, "")),
      sendsVersion: true,
      bindings: ["JSONRPC", "HTTP+JSON"],
      timeout: 600,
      refuses: { "plain-http": GIVE_CARD, "other-origin": GIVE_CARD },
      misses: { progress: "Its callers find those words in the parts that are marked as `thought`.", "not-text": null },
      alsoFailsOn: ["append-to-nothing", "message-after-event", "after-the-end"],
    },
  },
  {
    id: "ag2",
    name: "AG2",
    release: "ag2 1.2.1",
    client: {
      className: "A2AConfig",
      sdk: "python-1",
      bindings: ["JSONRPC", "HTTP+JSON"],
      choice: "first-listed",
      readsTaskBack: true,
      timeout: 60,
      refuses: {
        "older-first": null,
        "required-extension": "Its callers can name the extension in `extensions`.",
        "no-extended-card": null,
      },
      misses: {
        progress: null,
        history: null,
        "in-parts": null,
        "only-in-task": "Its callers can pass `streaming=False`.",
        "not-text": null,
        question: "Its callers can give their agent a `hitl_hook`, which gets the question.",
      },
      alsoFailsOn: ["json-for-stream", "after-the-end"],
    },
  },
  {
    id: "agent-framework",
    name: "Agent Framework",
    release: "agent-framework-a2a 1.0.0b261112",
    client: {
      className: "A2AAgent",
      sdk: "python-1",
      cardResolver: "A2ACardResolver",
      httpJsonOption: 'supported_protocol_bindings=["HTTP+JSON"]',
      choice: "first-as-last-resort",
      callsPlainly: true,
      timeout: 60,
      misses: { "final-status": "Its callers can pass `stream=True` to `run`, if the agent streams." },
    },
  },
  {
    id: "crewai",
    name: "CrewAI",
    release: "crewai 1.15.44",
    client: {
      className: "A2AClientConfig",
      sdk: "python-0.3",
      cardAddress(given) {
        const { origin, pathname, search } = new URL(given);
        if (given.includes(WELL_KNOWN)) return given.replace(WELL_KNOWN, "") + WELL_KNOWN;
        return pathname === "/" && !search ? origin + WELL_KNOWN : given;
      },
      httpJsonOption: 'transport=ClientTransportConfig(supported=["HTTP+JSON"])',
      timeout: 120,
      refuses: {
        "required-extension":
          "Its callers can name the extension in `extensions`, and must send its header themselves.",
        "other-sign-in": null,
      },
      misses: { "not-text": null },
      alsoFailsOn: ["after-the-end"],
    },
  },
  {
    id: "strands-python",
    name: "Strands for Python",
    release: "strands-agents 1.70.0",
    client: {
      className: "A2AAgent",
      sdk: "python-0.3",
      httpJsonOption: 'client_config=ClientConfig(supported_transports=["HTTP+JSON"])',
      timeout: 300,
      misses: {
        progress: "Its callers find those words in the events of `stream_async`.",
        history: null,
        "not-text": null,
        "followed-by-remark": "Its callers find the artifact in the events of `stream_async`.",
      },
      alsoFailsOn: ["append-to-nothing"],
    },
  },
];
