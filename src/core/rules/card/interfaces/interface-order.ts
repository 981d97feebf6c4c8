import type { Interface } from "../../../card/interfaces.ts";
import { type Fix, set } from "../../../fixes/fix.ts";
import type { Place } from "../../../json/place.ts";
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
    const early =
      traits.listsInterfaces &&
      interfaces.length > 1 &&
      firstOutOfOrder(interfaces.filter(({ statedVersion }) => statedVersion));
    if (!early) return;
    report({
      at: early.version,
      message: `${early.place.label} speaks an older A2A than a later entry. The .NET and Java clients take the first entry whose binding they know, and speak 1.0 to it. List the 1.0 interfaces first.`,
      fix: () => olderLast(early.place.parent!, interfaces),
    });
  },
};

/** An older entry does no harm once a newer one with its binding stands above it. */
function firstOutOfOrder(interfaces: Interface[]): Interface | undefined {
  const served = new Set<string | undefined>();
  let early: Interface | undefined;
  for (const entry of interfaces) {
    if (!entry.isLegacy && early) return early;
    if (!entry.isLegacy) served.add(entry.bindingName);
    else if (!served.has(entry.bindingName)) early ??= entry;
  }
  return undefined;
}

function olderLast(list: Place, interfaces: Interface[]): Fix {
  const older = new Set(interfaces.filter(({ isLegacy }) => isLegacy).map(({ place }) => place.key));
  const sorted = list.items().sort((a, b) => Number(older.has(a.key)) - Number(older.has(b.key)));
  return { title: "List the 1.0 interfaces first", changes: [set(list, sorted)] };
}
