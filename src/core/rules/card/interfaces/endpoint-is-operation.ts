import { addressFault } from "../../../card/address-fault.ts";
import type { Interface } from "../../../card/interfaces.ts";
import { operationPathOf } from "../../../card/operation-path.ts";
import { replaceWith } from "../../../repair/fixes.ts";
import { parseVersion } from "../../../spec/versions.ts";
import { quote } from "../../../words.ts";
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
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const operation = operationPathOf(entry);
      if (!operation || addressFault(entry)) continue;
      const { url } = entry;
      const fault = `${url.label} ends in ${quote(operation.path)}, the path of one operation`;
      if (operation.mayWork) {
        report({
          at: url,
          severity: "hint",
          message: `${fault}. Clients send every call there, so check that it takes them all.`,
        });
        continue;
      }
      const base = addsVersionPrefix(entry) ? operation.base.replace(/\/v1$/, "") : operation.base;
      report({
        at: url,
        blocksCalls: true,
        message: `${fault}, so calls will fail: clients use the address for every operation. Write the base address, probably ${quote(base)}, and check the binding.`,
        fix: () => replaceWith(url, base + entry.address!.search, true),
      });
    }
  },
};

/** Before 1.0, every HTTP+JSON route began with /v1, which clients add themselves. */
function addsVersionPrefix({ isListed, version }: Interface): boolean {
  return !isListed || parseVersion(version.value)?.major === 0;
}
