// The inspections that the page can ask for, whether the relay runs them or the page itself.
import { isObject, type Json } from "../core/json.ts";
import { credentialsOf, InputError, parseAddress } from "./address.ts";
import { discover, type Discovery } from "./discover.ts";
import { describeBody, resemblesCard } from "./resemblance.ts";
import { Session, type SessionOptions } from "./session.ts";

export interface Jobs {
  fetch: { request: { address: string; headers?: string[] }; result: Discovery };
}

export type JobName = keyof Jobs;

/** One line of the relay's reply. */
export type JobEvent<Result> = { step: string } | { result: Result } | { error: string };

export interface JobContext extends Omit<SessionOptions, "credentials"> {
  /** The caller is a stranger, who gets only bodies that look like what was asked for. */
  isPublic?: boolean;
}

/** Reads a request, which may be any JSON, and returns the work. A bad request throws an `InputError` at once. */
type Job<Result> = (request: Json) => (context: JobContext) => Promise<Result>;

export const JOBS: { [Name in JobName]: Job<Jobs[Name]["result"]> } = {
  fetch(request) {
    const address = parseAddress(textIn(request, "address"));
    const credentials = credentialsOf(address, textsIn(request, "headers"));
    return async (context) => {
      const discovery = await discover(new Session({ ...context, credentials }), address);
      return context.isPublic ? withheldUnlessCard(discovery) : discovery;
    };
  },
};

function withheldUnlessCard(discovery: Discovery): Discovery {
  if (discovery.status !== "found" || resemblesCard(discovery.text ?? "")) return discovery;
  const { address, trail, url, text } = discovery;
  return {
    status: "unreachable",
    address,
    trail,
    message: `${url} answered with ${describeBody(text)} and not a card.`,
  };
}

function textIn(request: Json, key: string): string {
  const value = isObject(request) ? request[key] : undefined;
  if (typeof value !== "string") throw new InputError(`The request needs "${key}" as a string.`);
  return value;
}

function textsIn(request: Json, key: string): string[] {
  const value = (isObject(request) ? request[key] : undefined) ?? [];
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  throw new InputError(`The request needs "${key}" as a list of strings.`);
}
