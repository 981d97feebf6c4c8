import { addressFault } from "../../../card/address-fault.ts";
import { coreBindingOf } from "../../../card/interfaces.ts";
import { operationPathOf } from "../../../card/operation-path.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const grpcPath: Rule<"card"> = {
  id: "grpc-path",
  needs: "card",
  severity: "hint",
  summary: "A gRPC address has a path.",
  why: "gRPC dials a host and a port, and takes the path from the method. The spec's own sample has such an address, but the JS client cannot dial it.",
  fixes: "suggested",
  bad: { card: serving({ url: "https://tides.example.com/a2a/grpc", protocolBinding: "GRPC" }) },
  good: { card: serving({ url: "tides.example.com:443", protocolBinding: "GRPC" }) },
  check({ card }, report) {
    for (const entry of card.allInterfaces) {
      const { url, address, bindingName } = entry;
      if (coreBindingOf(bindingName) !== "GRPC" || !address || address.pathname.length <= 1) continue;
      // In gRPC's own dns: and xds: names, the path is the target.
      if (!/^https?:$/.test(address.protocol) || addressFault(entry) || operationPathOf(entry)) continue;
      const target = `${address.hostname}:${address.port || (address.protocol === "http:" ? 80 : 443)}`;
      report({
        at: url,
        message: `${url.label} has a path, which gRPC has no place for, and the JS client cannot dial it. Write host:port.`,
        fix: () => replaceWith(url, target, true),
      });
    }
  },
};
