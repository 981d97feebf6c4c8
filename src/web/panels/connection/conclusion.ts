import type { Finding, LiveResult } from "../../../core/report.ts";
import { plural } from "../../../core/words.ts";
import type { Tone } from "../../ui/Mark.tsx";

/** What a live check comes to. `findings` are the errors and warnings that it raised. */
export function conclusionOf(cells: LiveResult[], findings: Finding[]): [Tone, sentence: string] {
  const interfaces = cells.filter(({ check }) => check === "reachable");
  const count = (outcome: LiveResult["outcome"]): number =>
    interfaces.filter((cell) => cell.outcome === outcome).length;
  const [confirmed, failed] = [count("confirmed"), count("contradicted")];
  const share = (part: number): string => `${part} of the card's ${plural(interfaces.length, "interface")}`;

  if (failed > 0) {
    const what = failed === interfaces.length ? "the agent as this card describes it" : share(failed);
    return ["error", `Clients cannot call ${what}.`];
  }
  if (confirmed === 0) {
    // Without a finding, as when sign-in is needed, nothing else in view says why.
    const why = findings.length === 0 ? interfaces[0]?.reason : undefined;
    return ["unknown", `No interface of this card is confirmed. ${why ?? ""}`.trim()];
  }
  if (findings.some(({ severity }) => severity === "error"))
    return ["error", "The agent answers, but does not do what its card says."];
  if (confirmed < interfaces.length) return ["warning", `The agent is confirmed on only ${share(confirmed)}.`];
  if (findings.length > 0) return ["warning", `The agent answers, with ${plural(findings.length, "warning")}.`];
  return ["good", "Confirmed: the agent answers as its card says."];
}
