import type { Interface } from "../../../card/interfaces.ts";
import type { Place } from "../../../json/place.ts";
import { type Fix, set } from "../../../repair/fixes.ts";
import { parseVersion } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const interfaceOrder: Rule<"card"> = {
  id: "interface-order",
  needs: "card",
  severity: "warning",
  section: "8.3.1",
  summary: "An older protocol version is listed ahead of a newer one.",
  why: "The list is in order of preference. The .NET and Java clients take the first entry whose binding they know, and speak 1.0 to it whatever its version.",
  fixes: "safe",
  bad: { card: serving({ protocolVersion: "0.3" }, { protocolVersion: "1.0" }) },
  good: { card: serving({ protocolVersion: "1.0" }, { protocolVersion: "0.3" }) },
  check({ card }, report) {
    const { interfaces, traits } = card;
    const early = traits.listsInterfaces && interfaces.length > 1 && firstOutOfOrder(interfaces);
    if (!early) return;
    report({
      at: early.version,
      message: `${early.place.label} speaks an older A2A than a later entry. The .NET and Java clients take the first entry whose binding they know, and speak 1.0 to it. List the 1.0 interfaces first.`,
      fix: () => olderLast(early.place.parent!),
    });
  },
};

const majorOf = (entry: Place): number | undefined => parseVersion(entry.field("protocolVersion").value)?.major;

/** An older entry does no harm once a newer one with its binding stands above it. */
function firstOutOfOrder(interfaces: Interface[]): Interface | undefined {
  const served = new Set<string | undefined>();
  let early: Interface | undefined;
  for (const entry of interfaces) {
    const major = majorOf(entry.place);
    if (major === 1 && early) return early;
    if (major === 1) served.add(entry.bindingName);
    else if (major === 0 && !served.has(entry.bindingName)) early ??= entry;
  }
  return undefined;
}

function olderLast(list: Place): Fix {
  const entries = list.items();
  const sorted = entries
    .filter((entry) => majorOf(entry) !== 0)
    .concat(entries.filter((entry) => majorOf(entry) === 0));
  return { title: "List the 1.0 interfaces first", changes: [set(list, sorted)] };
}
