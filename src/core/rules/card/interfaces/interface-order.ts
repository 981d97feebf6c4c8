import { parseVersion } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const interfaceOrder: Rule<"card"> = {
  id: "interface-order",
  needs: "card",
  severity: "hint",
  section: "8.3.1",
  summary: "An older protocol version is listed ahead of a newer one.",
  why: "The list is in order of preference, and a client that follows the spec takes the first entry that it speaks.",
  bad: { card: serving({ protocolVersion: "0.3" }, { protocolVersion: "1.0" }) },
  good: { card: serving({ protocolVersion: "1.0" }, { protocolVersion: "0.3" }) },
  check({ card }, report) {
    const { interfaces, traits } = card;
    if (!traits.listsInterfaces || interfaces.length < 2) return;
    const majors = interfaces.map((entry) => parseVersion(entry.version.value)?.major);
    if (majors[0] !== 0 || !majors.includes(1)) return;
    report({
      at: interfaces[0]!.version,
      message:
        "The first interface speaks an older A2A than a later one, and clients prefer the first. Put the 1.0 interface at the top.",
    });
  },
};
