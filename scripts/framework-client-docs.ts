// Writes the part of docs/clients.md on the frameworks' clients, from what each framework's file says.
import { FRAMEWORK_CLIENTS, type FrameworkClientModel } from "../src/core/clients/framework-clients.ts";
import type { MissedAnswer, Refusal } from "../src/core/frameworks/client.ts";
import { table } from "./markdown-table.ts";

const CASES: Record<Refusal | MissedAnswer, string> = {
  "plain-http": "A card or an interface is on plain http, and not on loopback.",
  "other-origin":
    "An interface is on another origin than the card. A port counts, and so does `localhost` against `127.0.0.1`.",
  "older-first": "The first interface speaks 0.3.",
  "required-extension": "The card requires an extension.",
  "no-capabilities": "The card has no `capabilities`.",
  "no-extended-card": "The card offers an extended card, and the agent does not hand it out.",
  "other-sign-in":
    "The caller's credential does not meet the first security requirement, or that requirement names no API key, HTTP or OAuth scheme.",
  nowhere: "The reply holds no answer.",
  progress: "The answer is only in a status message before the last.",
  history: "The answer is only in the task's history.",
  "final-status": "The answer is only in the final status.",
  "in-parts": "The agent does not stream, and its artifact grows in parts.",
  "only-in-task": "A stream brings the answer only inside a whole task.",
  "not-text": "The answer has no text part.",
  "followed-by-remark": "A stream's final status has a message of its own after the artifact.",
  question: "The agent asks for more input.",
};

function overviewRow({ name, id, release, sdk, differences, readTimeout }: FrameworkClientModel): string[] {
  const address = differences.cardAddress ? "The card's own URL" : "The base URL";
  const wait = readTimeout ? `${readTimeout.seconds} s` : "No limit of its own";
  return [name, `\`${id}\``, `\`${differences.className}\` of ${release}`, sdk.name, address, wait];
}

const failureRows = ({ name, differences: { refuses, misses } }: FrameworkClientModel): string[][] =>
  Object.entries({ ...refuses, ...misses }).map(([failure, option], index) => [
    index === 0 ? name : "",
    CASES[failure as keyof typeof CASES],
    option ?? "",
  ]);

export const frameworkClientDocs = (): string => `## The frameworks' clients

Most callers reach an agent through their framework, which wraps an SDK and changes what it accepts. For example, the
Python 1.x SDK calls a 0.3 agent, while AG2, which builds on that SDK, refuses it. A report has one line for such
frameworks, and \`--verbose\` or \`--require ag2\` gives the reason in full.

${table(["Client", "Id", "Class", "Builds on", "Address to give it", "Waits for"], FRAMEWORK_CLIENTS.map(overviewRow))}

ADK for Python and AG2 also call HTTP+JSON, which their SDK does not do by default. AG2 keeps to the binding of the first
interface. Agent Framework is given the card as \`agent_card\`, because its \`url\` reads no card, and it does not stream
unless asked to. For CrewAI, the prediction is about the call that an agent makes once its model delegates.

Each client fails where its SDK fails, and also in these cases.

${table(["Client", "Fails when", "The caller's way out"], FRAMEWORK_CLIENTS.flatMap(failureRows))}

Only AG2 polls a task that has not ended. It also asks for the task again after every plain call, and so fails on an agent
that keeps no tasks. Cardlens makes that second call with \`--live\`, in the page, and when you require a framework.

Cardlens streams its test message if the card allows, and so does not see how the agent answers Agent Framework's plain call. To
see that too, add \`--send-as both\`, which sends the message twice.
`;
