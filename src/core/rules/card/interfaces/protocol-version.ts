import { parseVersion } from "../../../card/layout.ts";
import type { TextPlace } from "../../../json/place.ts";
import { replaceWith } from "../../../repair/fixes.ts";
import { quote } from "../../../words.ts";
import type { CardRule, Problem } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const protocolVersion: CardRule = {
  id: "protocol-version",
  severity: "warning",
  section: "3.6",
  summary: "A protocol version is not major.minor, or not one that clients speak.",
  why: 'Clients send "1.0", and a JS 1.x server compares that with its own card letter by letter: with "1.0.0" there, it refuses every call. Only the top-level label of a 0.3 card has three parts.',
  bad: serving({ protocolVersion: "1.0.0" }),
  good: serving({ protocolVersion: "1.0" }),
  check({ version, interfaces, root }, report) {
    const labels = version === "1.0" ? interfaces.map((entry) => entry.version) : [root.field("protocolVersion")];
    for (const label of labels) {
      const problem = label.hasText() && (version === "1.0" ? onInterface(label) : onOlderCard(label));
      if (problem) report(problem);
    }
  },
};

function onInterface(at: TextPlace): Problem | undefined {
  if (at.value === "1.0" || at.value === "0.3") return undefined;
  const meant = parseVersion(at.value)?.majorMinor;
  const found = `${at.label} is ${quote(at.value)}`;
  if (meant === "1.0" || meant === "0.3") {
    const message = `${found}. Versions are compared as major.minor, by some servers letter for letter. Write "${meant}".`;
    return { at, message, fix: replaceWith(at, meant) };
  }
  return {
    at,
    message: `${found}, which current SDKs do not speak. Write the server's A2A version, "1.0" or "0.3"; the agent's own goes in \`version\`.`,
  };
}

/** The layout rules speak for labels before 0.3 and from 1.0 on. */
function onOlderCard(at: TextPlace): Problem | undefined {
  const version = parseVersion(at.value);
  if (version && (version.major > 0 || version.minor <= 3)) return undefined;
  return {
    at,
    message: `${at.label} is ${quote(at.value)}, which is no A2A version. A card in this layout says "0.3.0".`,
  };
}
