import { addressFault } from "../../../card/address-fault.ts";
import { operationPathOf } from "../../../card/operation-path.ts";
import { quote } from "../../../common/words.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import { frameworkOf } from "../../../frameworks/index.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointIsOperation: Rule<"card"> = {
  id: "endpoint-is-operation",
  needs: "card",
  severity: "warning",
  summary: "An endpoint is the path of one operation.",
  why: "An endpoint is the base for every operation: an HTTP+JSON client adds each one's path to it, and a JSON-RPC client sends them all there. A JSON-RPC endpoint that is only named after a method may work, and gets a hint.",
  fixes: "suggested",
  bad: { card: serving({ url: "https://tides.example.com/rest/message:send", protocolBinding: "HTTP+JSON" }) },
  good: { card: serving({ url: "https://tides.example.com/rest", protocolBinding: "HTTP+JSON" }) },
  check({ card, run }, report) {
    for (const entry of card.allInterfaces) {
      const operation = operationPathOf(entry);
      if (!operation || addressFault(entry)) continue;
      const { url } = entry;
      const fault = `${url.label} ends in ${quote(operation.path)}, the path of one operation`;
      const row = run?.interfaces?.find((each) => each.entry.key === entry.key);
      if (operation.mayWork || row?.checks.reachable.outcome === "confirmed") {
        report({
          at: url,
          severity: "hint",
          message: `${fault}. Clients send every call there, so check that it takes them all.`,
        });
        continue;
      }
      // Before 1.0, every HTTP+JSON route began with /v1, which clients add themselves.
      const base = entry.isLegacy ? operation.base.replace(/\/v1$/, "") : operation.base;
      const { tried = [], found } = row?.observation?.search ?? {};
      // A framework that is known to write such an address takes nothing at the base.
      const isBaseDead =
        frameworkOf(card)?.knownFaults.some(({ faults }) => faults.includes("endpoint-is-operation")) ||
        (found?.url !== base && tried.some((target) => target.url === base));
      report({
        at: url,
        blocksCalls: true,
        message: `${fault}, so calls will fail: clients use the address for every operation. ${isBaseDead ? "Serve them all at one address." : `Write the base address, probably ${quote(base)}, and check the binding.`}`,
        fix: isBaseDead ? undefined : () => replaceWith(url, base + entry.address!.search, true),
      });
    }
  },
};
