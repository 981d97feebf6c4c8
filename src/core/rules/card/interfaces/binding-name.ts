import { coreBindingOf } from "../../../card/interfaces.ts";
import { isUri } from "../../../common/urls.ts";
import { quote } from "../../../common/words.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

/** MCP by name, or by the name of its transport. A URI names a custom binding, whatever it holds. */
const MCP =
  /^(?:[\w+/-]{0,30}[\s+/_-])?mcp(?:[\s+/_-][\w+/. -]{0,30})?$|^streamable[ _-]?http$|^model[ _-]?context[ _-]?protocol$/i;

export const bindingName: Rule<"card"> = {
  id: "binding-name",
  needs: "card",
  severity: "warning",
  section: "5.8",
  summary: "A binding is neither JSONRPC, HTTP+JSON or GRPC, spelt exactly, nor a URI.",
  why: "Clients skip an interface whose binding they do not know. Most compare case too, and a JS 1.x server whose own card says jsonrpc refuses every call.",
  fixes: "safe",
  bad: { card: serving({ protocolBinding: "REST" }) },
  good: { card: serving({ protocolBinding: "HTTP+JSON" }) },
  check({ card }, report) {
    for (const { binding } of card.allInterfaces) {
      if (!binding.hasText()) continue;
      const core = coreBindingOf(binding.value);
      if (MCP.test(binding.value)) {
        report({
          at: binding,
          message: `${binding.label} is ${quote(binding.value)}. MCP is another protocol and no binding of A2A, so clients skip this interface. List only addresses that answer A2A calls, and name an MCP server in an extension.`,
        });
        continue;
      }
      if (core === binding.value || (!core && isUri(binding.value))) continue;
      const advice = core
        ? `Write "${core}".`
        : 'Write "JSONRPC", "HTTP+JSON" or "GRPC", or a URI for a custom binding.';
      report({
        at: binding,
        message: `${binding.label} is ${quote(binding.value)}, and clients skip an interface whose binding they do not recognise. ${advice}`,
        fix: () => core && replaceWith(binding, core),
      });
    }
  },
};
