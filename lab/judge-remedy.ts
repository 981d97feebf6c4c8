// What must hold of an agent once a remedy has been applied to it.
import { type Card, cardIn } from "../src/core/card/card.ts";
import { everyClientIn } from "../src/core/clients/describe.ts";
import type { Report } from "../src/core/report/report.ts";
import type { Observation } from "./observe-framework.ts";
import { findingsOf, PUBLIC_HOST, type ShownRemedy } from "./shown-remedies.ts";

/** A part of the instructions of every agent in the lab. */
const PROMPT_MARK = "staff berth";

export const reportsIn = ({ live, onFile }: Observation): Report[] => (live ? [live, onFile] : [onFile]);

/** The schemes that the card defines, and those that the card and each skill require. */
export function declaredSignInOf({ schemes, requirementLists }: Card): string[] {
  const required = requirementLists.flatMap(({ place, entries }) =>
    entries.flatMap(({ required }) => required.map(({ name }) => `${place.parent!.label} requires ${name}`)),
  );
  return [...new Set([...schemes.map(({ name, form }) => `${name} is ${form?.kind}`), ...required])];
}

const missingFrom = (after: string[], before: string[]): string[] => before.filter((each) => !after.includes(each));
const pathsOf = ({ allInterfaces }: Card): string[] => allInterfaces.map(({ address }) => `${address?.pathname}`);
const bindingsOf = ({ allInterfaces }: Card): string[] => allInterfaces.map(({ bindingName }) => `${bindingName}`);

/** What the remedies failed to cure. */
function failedPromises(remedies: ShownRemedy[], after: Observation, callers: string[]): string[] {
  const left = reportsIn(after).flatMap(findingsOf);
  const uncured = remedies
    .flatMap(({ findings }) => findings)
    .filter(({ rule, remedy, message }) =>
      left.some((other) => other.rule === rule && (other.remedy === remedy || other.message === message)),
    );
  // A sign-in that the framework cannot declare crosses every client in a live report, whatever the remedy.
  const isUndeclared = left.some(({ rule }) => rule === "undeclared-sign-in");
  const predictions = everyClientIn(isUndeclared ? after.onFile : (after.live ?? after.onFile));
  function isServed(id: string): boolean {
    if (callers.includes(id)) return after.answered.includes(id);
    const { usable, sdk, reasons } = predictions.find(({ client }) => client === id)!;
    // A framework's client that is let in may still miss the answer, which is another finding's subject.
    return usable || (sdk !== undefined && isServed(sdk) && reasons.every(({ needsVersion }) => !needsVersion));
  }
  const hidesPrompt = remedies.some(
    ({ command, findings }) => command ?? findings.some(({ rule }) => rule === "published-prompt"),
  );
  return [
    ...uncured.map(({ rule }) => `still has the finding ${rule}`),
    ...remedies.flatMap(({ clients }) => clients.flatMap((id) => (isServed(id) ? [] : `still does not serve ${id}`))),
    ...(hidesPrompt && after.texts.join().includes(PROMPT_MARK) ? ["still publishes its prompt"] : []),
  ];
}

/** What the remedies broke. */
function harms(before: Observation, after: Observation): string[] {
  const signIn = declaredSignInOf(before.card);
  const hasMoved = after.card.allInterfaces.every(({ address }) => address?.hostname === PUBLIC_HOST);
  return [
    ...missingFrom(after.answersAt, before.answersAt).map((address) => `no longer answers at ${address}`),
    ...missingFrom(bindingsOf(after.card), bindingsOf(before.card)).map((binding) => `no longer lists ${binding}`),
    ...after.texts.flatMap((text) =>
      missingFrom(declaredSignInOf(cardIn(text)!), signIn).map((fact) => `no longer declares that ${fact}`),
    ),
    ...missingFrom(before.openToAll, after.openToAll).map((what) => `gives a caller without credentials ${what}`),
    ...(after.live
      ? missingFrom(after.answered, before.answered).map((id) => `no longer answers ${id}`)
      : missingFrom(pathsOf(after.card), pathsOf(before.card)).map((path) => `no longer names the path ${path}`)),
    ...(after.live || hasMoved ? [] : ["names a host that is neither its own nor the public one"]),
  ];
}

/** Each way in which the edited agent falls short, as the end of a sentence. `callers` are the real clients' ids. */
export const shortfallsOf = (
  remedies: ShownRemedy[],
  before: Observation,
  after: Observation,
  callers: string[],
): string[] => [...new Set([...failedPromises(remedies, after, callers), ...harms(before, after)])];
