// What one reply shows by itself. `judge-run.ts` sets that beside the rest of the run.
import type { Card } from "../../card/card.ts";
import type { Call, Target } from "../evidence.ts";
import { type CallVerdict, confirmed, observed } from "./causes.ts";
import { judgeSignIn } from "./judge-sign-in.ts";
import { protocolOf, versionOf } from "./targets.ts";

/** `anonymousCall` is the control call, which went without the user's credentials. */
export function judgeCall(card: Card, target: Target, call: Call, anonymousCall?: Call): CallVerdict {
  return judgeSignIn(card, call, anonymousCall) ?? judgeStatus(call) ?? judgeSignal(target, call);
}

/** Cloudflare has statuses of its own, from 520 on. */
const isGatewayStatus = (status: number): boolean => [502, 503, 504].includes(status) || status >= 520;

/** The statuses of a proxy or a rate limit. With an error in A2A's own format, a 5xx comes from the agent. */
export function judgeStatus({ signal, status = 0, summary, hasRetryAfter }: Call): CallVerdict | undefined {
  if (status === 429 || (status === 503 && hasRetryAfter))
    return observed("rate-limited", `The server is too busy to answer (${summary}).`);
  if (signal === "unclear" && isGatewayStatus(status))
    return observed("gateway-error", `No call gets through to the agent (${summary}).`);
  return undefined;
}

function judgeSignal(target: Target, { signal, summary, status = 0 }: Call): CallVerdict {
  const version = versionOf(target);
  switch (signal) {
    case "task-not-found":
    case "result":
      return confirmed(`The agent answers in ${protocolOf(target)}.`);
    case "no-connection":
      return observed("no-connection", summary);
    case "not-a2a":
      return observed("no-agent", `The address gives no ${target.binding} reply in A2A ${version} (${summary}).`);
    case "mcp":
      return observed("mcp-server", `The address is an MCP server (${summary}), and A2A clients do not speak MCP.`);
    case "no-such-method":
      return observed("unknown-method", `The server does not know the methods of A2A ${version} (${summary}).`);
    case "version-refused":
      return observed("version-refused", `The agent refuses A2A ${version} (${summary}).`);
    case "version-dropped":
      return observed(
        "version-dropped",
        `The call named A2A ${version}, and the agent took it for 0.3 (${summary}), so something on the way drops \`A2A-Version\`.`,
      );
    case "extension-required":
      return observed(
        "undeclared-extension",
        `The agent demands an extension that the card does not mark as required (${summary}).`,
      );
    case "not-tried":
      return observed("unclear", summary);
    default:
      return signal === "other-error" || (signal === "unclear" && status >= 400)
        ? observed("server-error", `The agent answers with an error (${summary}).`)
        : observed("unclear", `The server answered with ${summary}.`);
  }
}
