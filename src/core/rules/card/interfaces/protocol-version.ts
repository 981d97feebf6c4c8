import { quote } from "../../../common/words.ts";
import { replaceWith } from "../../../fixes/fix.ts";
import type { TextPlace } from "../../../json/place.ts";
import { isSpecVersion, parseVersion } from "../../../spec/versions.ts";
import type { Problem, Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const protocolVersion: Rule<"card"> = {
  id: "protocol-version",
  needs: "card",
  severity: "warning",
  section: "3.6",
  summary: "A protocol version is not major.minor, or not one that clients speak.",
  why: 'Clients send "1.0", and a JS 1.x server compares that with its own card letter by letter: with "1.0.0" there, it refuses every call. Only the top-level label of a 0.3 card has three parts.',
  fixes: "safe",
  bad: { card: serving({ protocolVersion: "1.0.0" }) },
  good: { card: serving({ protocolVersion: "1.0" }) },
  check({ card }, report) {
    const { traits, interfaces, root } = card;
    const labels = traits.listsInterfaces ? interfaces.map((entry) => entry.version) : [root.field("protocolVersion")];
    for (const label of labels) {
      const problem = label.hasText() && (traits.listsInterfaces ? onInterface(label) : onOlderCard(label));
      if (problem) report(problem);
    }
  },
};

function onInterface(at: TextPlace): Problem | undefined {
  if (isSpecVersion(at.value)) return undefined;
  const meant = parseVersion(at.value)?.majorMinor;
  const found = `${at.label} is ${quote(at.value)}`;
  if (isSpecVersion(meant)) {
    const message = `${found}. Versions are compared as major.minor, by some servers letter for letter. Write "${meant}".`;
    return { at, message, fix: () => replaceWith(at, meant) };
  }
  return {
    at,
    message: `${found}, which current SDKs do not speak. Write the server's A2A version, "1.0" or "0.3"; the agent's own goes in \`version\`.`,
  };
}

/** The layout rules report labels before 0.3 and from 1.0 on. */
function onOlderCard(at: TextPlace): Problem | undefined {
  const version = parseVersion(at.value);
  if (version && (version.major > 0 || version.minor <= 3)) return undefined;
  return {
    at,
    message: `${at.label} is ${quote(at.value)}, which is no A2A version. A card in this layout says "0.3.0".`,
  };
}
