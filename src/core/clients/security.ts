// What sign-in a client sees, and what it loses on the way.
import { type Requirement, REQUIREMENT_FIELDS } from "../card/requirements.ts";
import { describeRequirements } from "../card/describe-security.ts";
import type { Reading, Remark } from "./reading.ts";

export interface SeenSignIn {
  /** Alternatives, each with the names of the schemes that it needs. */
  requirements: string[][];
  /** The names of the schemes that it can read. */
  schemes: string[];
  summary: string;
}

export function signInSeenBy(reading: Reading): { signIn: SeenSignIn; drops: Remark[] } {
  const { client, card, parses } = reading;
  const lists = card.requirementLists.filter(({ place }) => place.parent === card.root);
  const own = reading.field(card.root, REQUIREMENT_FIELDS[client.reads]);
  const list = lists.find(({ place }) => place.key === (own.exists || !client.convertsOlder ? own.key : "security"));
  const expectsWrapped = list?.version === "1.0" || (client.parser === "guessing" && parses);
  const isRead = ({ isWrapped, holder }: Requirement): boolean => (expectsWrapped ? isWrapped : !holder);
  const entries = list?.entries.map((entry) => (isRead(entry) ? entry : { ...entry, demands: [] })) ?? [];
  const emptied = list?.entries.find((entry) => !isRead(entry) && entry.demands.length > 0);
  const missed = list ? undefined : lists.find((other) => other.entries.length > 0);

  const isDefined = reading.field(card.root, "securitySchemes").isSet;
  const lost = new Set(card.schemes.filter((scheme) => !isDefined || !reading.understands(scheme)));
  const drops: Remark[] = [];
  if (missed)
    drops.push({ at: missed.place, message: `It skips ${missed.place.label}, and so sees no need to sign in.` });
  if (emptied) drops.push({ at: emptied.place, message: `It reads ${emptied.place.label} as asking for nothing.` });
  const schemesByName = lost.size > 0 ? new Map(card.schemesByName) : card.schemesByName;
  for (const { name, place } of lost) {
    drops.push({ at: place, message: `It ${parses ? "cannot read" : "does not convert"} the scheme ${place.label}.` });
    schemesByName.set(name, { name, place, flows: [] });
  }
  const signIn = {
    requirements: entries.map(({ demands }) => demands.map(({ name }) => name)),
    schemes: card.schemes.filter((scheme) => !lost.has(scheme)).map(({ name }) => name),
    summary: describeRequirements({ schemesByName }, entries) || "no sign-in",
  };
  return { signIn, drops };
}
