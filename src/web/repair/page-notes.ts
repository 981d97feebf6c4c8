// A repair's notes as the dialog gives them: they name its controls, and never the command.
import { check } from "../../core/analyze.ts";
import { describeReason, groupClients } from "../../core/clients/describe.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import { meetsRequirement } from "../../core/clients/standing.ts";
import { series } from "../../core/common/words.ts";
import type { Guidance, GuideOptions } from "../../core/repair/guide/guide.ts";
import { type Note, todo } from "../../core/repair/notes.ts";
import { withRemedy } from "../../core/report/report.ts";
import { CURRENT, LEGACY } from "../../core/spec/versions.ts";
import { PAGE_SETTINGS, withPageRemedies } from "../analysis/page-remedies.ts";

const OLDER_INTERFACES = `No interface offers A2A ${CURRENT}, which most clients need. If the server speaks it, tick "The server already speaks A2A ${CURRENT}". If it also speaks ${LEGACY}, use Convert and choose "Both versions".`;

export function withPageNotes(guidance: Guidance, before: string, options: GuideOptions): Guidance {
  const result = withPageRemedies(guidance.result, guidance.text);
  const messages = new Map([
    ["older-interfaces", OLDER_INTERFACES],
    ...result.findings.map((finding) => [finding.id, `Line ${finding.line}: ${withRemedy(finding)}`] as const),
  ]);
  const clientsOf = (text: string): ClientPrediction[] => check(text, { ...options, ...PAGE_SETTINGS }).clients;
  const others = guidance.notes.filter(({ id }) => id !== "client-lost");
  const lost = others.length < guidance.notes.length ? lostClients(clientsOf(before), clientsOf(guidance.text)) : [];
  const notes = others.map((note) => ({
    ...note,
    message: (note.kind === "todo" && messages.get(note.id)) || note.message,
  }));
  return { ...guidance, result, notes: [...lost, ...notes] };
}

function lostClients(before: ClientPrediction[], after: ClientPrediction[]): Note[] {
  const lost = after.filter(
    (each, index) =>
      (before[index]!.usable && !each.usable) || (meetsRequirement(before[index]!) && !meetsRequirement(each)),
  );
  return groupClients(lost, describeLoss).map((group) =>
    todo("client-lost", `${series(group.map(({ name }) => name))} ${describeLoss(group[0])}`),
  );
}

function describeLoss({ usable, reasons, drops }: ClientPrediction): string {
  const reason = reasons[0] ?? drops.find(({ losesSecurity }) => losesSecurity)!;
  return `${usable ? "will no longer see how to sign in" : "will no longer be able to use the card"}. ${describeReason(reason)}`;
}
