import { coreBindingOf } from "../../../card/interfaces.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointIsMcp: Rule<"card"> = {
  id: "endpoint-is-mcp",
  needs: "card",
  severity: "hint",
  summary: "An endpoint's host or path looks like an MCP server's.",
  why: "MCP also uses JSON-RPC, but with other methods, so an MCP server refuses every A2A call. One server can take both at one path; a live check tells.",
  bad: { card: serving({ url: "https://tides.example.com/mcp" }) },
  good: { card: serving({ url: "https://tides.example.com/a2a" }) },
  check({ card }, report) {
    for (const { url, address, bindingName } of card.allInterfaces) {
      const path = address?.pathname ?? "";
      const host = address?.hostname ?? "";
      const part = /\/mcp(\/|$)|\/sse\/?$/i.test(path)
        ? "path"
        : /(^|[.-])mcp[.-]/.test(host) && !/a2a/.test(host) && "host";
      if (!part || !coreBindingOf(bindingName) || /a2a/i.test(path)) continue;
      report({
        at: url,
        message: `${url.label} has the ${part} of an MCP server, and those do not answer A2A calls. Check that this one does, or write the A2A address.`,
      });
    }
  },
};
