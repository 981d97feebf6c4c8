import { ALL_CLIENTS } from "../core/clients/framework-clients.ts";
import { MAX_MESSAGE_SECONDS } from "../core/common/limits.ts";
import { FRAMEWORKS } from "../core/frameworks/index.ts";
import { RULES } from "../core/rules/index.ts";
import { type OAuthClient, secretsOfCredentials } from "../core/secrets/credentials.ts";
import { describeUnknown } from "../core/settings/config.ts";
import type { Policy } from "../core/settings/settings.ts";
import type { PublicKey } from "../core/signatures/keys.ts";
import { assertSpecVersion, type SpecVersion } from "../core/spec/versions.ts";
import { InputError, parseHeader, parseOrigin } from "../inspect/address.ts";
import type { CertificateOptions, ClientCertificate } from "./client-certificate.ts";
import { policyFor, type Project, readProject } from "./project.ts";
import { publicBaseOf } from "./published-at.ts";
import { readText } from "./read.ts";

export interface ClientCredentials extends OAuthClient {
  /** Called with the token URL's host, just before the secret is sent there. */
  onRequest?: (host: string) => void;
  /** Called with the token URL's origin when that is not allowed to get the secret. */
  onRefusal?: (origin: string) => void;
}

const SEND_AS = ["stream", "plain", "both"] as const;
type SendAs = (typeof SEND_AS)[number];

export interface InspectOptions extends CertificateOptions {
  /** Judge the card by this version, whatever its shape. */
  spec?: SpecVersion;
  /** The id of the framework that made the card, for remedies that fit it. */
  framework?: string;
  /** Ids of rules to leave out. */
  ignore?: readonly string[];
  /** Ids of clients that must be able to use the card, beside those that the settings name. */
  require?: readonly string[];
  /** The path of a settings file. Without it, `cardlens.config.json` in the current folder counts, if there is one. */
  config?: string;
  /** `Name: value` lines. They go to the origin of the address given, and nowhere else. */
  headers?: readonly string[];
  /** API keys that travel in the query, by name. They go where the headers go. */
  query?: Record<string, string>;
  /** Other origins that get the credentials too. */
  allowOrigins?: readonly string[];
  /** Exchange these for a token at the card's token URL, and call the agent with it. Needs `live` or `send`. */
  clientCredentials?: ClientCredentials;
  /** The path of a JWK, JWK set or PEM. The card must have a signature that verifies with it. */
  key?: string;
  /** Call each interface, and any `jku`, to test the card's claims. */
  live?: boolean;
  /** Send the agent this one real message. */
  send?: string;
  /** By which call to send it. Without this it is sent once, and streamed if the card allows. */
  sendAs?: SendAs;
  /** How many seconds to follow that message for. */
  timeout?: number;
  /** For how many seconds to keep asking an address whose agent may still be starting. */
  wait?: number;
  /** The public base URL of an agent under test. Calls that its card sends there go to the address given instead. */
  publishedAt?: string;
}

const MAX_WAIT_SECONDS = 3600;

/** Validated options with their files already read, for use with any number of inputs. */
export interface PreparedOptions extends Omit<InspectOptions, "key" | "headers" | "config" | keyof CertificateOptions> {
  headers: string[];
  allowOrigins: string[];
  project: Project;
  keys?: PublicKey[];
  certificate?: ClientCertificate;
  /** The credentials, in each form in which an output must hide them. */
  secrets: string[];
}

export async function prepareOptions(options: InspectOptions): Promise<PreparedOptions> {
  const { spec, framework, ignore, headers = [], key, live, send, sendAs, timeout, wait, publishedAt } = options;
  assertSpecVersion(spec, "spec");
  headers.forEach(parseHeader);
  const { query, clientCredentials } = options;
  if (clientCredentials && !live && send === undefined) {
    throw new InputError("Client credentials are for calling the agent, so they need --live or --send.");
  }
  if (sendAs !== undefined && !SEND_AS.includes(sendAs)) throw new InputError("Send as stream, plain or both.");
  if (sendAs !== undefined && send === undefined) throw new InputError("--send-as needs a message, in --send.");
  if (publishedAt !== undefined && key !== undefined)
    throw new InputError(
      "--published-at changes the addresses that a signature covers, so use --key in a run of its own.",
    );
  const credentials = { query, clientCredentials, allowOrigins: (options.allowOrigins ?? []).map(parseOrigin) };
  assertSeconds("The timeout", timeout, MAX_MESSAGE_SECONDS);
  assertSeconds("The time to wait", wait, MAX_WAIT_SECONDS);
  assertAmong(RULES, "rule", ignore);
  assertAmong(ALL_CLIENTS, "client", options.require);
  assertAmong(FRAMEWORKS, "framework", framework === undefined ? [] : [framework]);
  return {
    spec,
    framework,
    ignore,
    require: options.require,
    project: await readProject(options.config),
    headers: [...headers],
    ...credentials,
    secrets: secretsOfCredentials({ headers, query, client: clientCredentials }),
    certificate:
      (options.cert ?? options.certKey) === undefined
        ? undefined
        : await (await import("./client-certificate.ts")).readCertificate(options),
    keys: key === undefined ? undefined : await readKeys(key),
    live,
    send,
    sendAs,
    timeout,
    wait,
    publishedAt: publishedAt === undefined ? undefined : publicBaseOf(publishedAt),
  };
}

/** The project's settings for one file, or for a card that is no file, with the clients that the options add. */
export function policyOfRun({ project, require: named }: PreparedOptions, path: string | undefined): Policy {
  const policy = policyFor(project, path);
  return named ? { ...policy, require: [...named, ...(policy.require ?? [])] } : policy;
}

function assertSeconds(what: string, seconds: number | undefined, most: number): void {
  if (seconds !== undefined && !(typeof seconds === "number" && seconds > 0 && seconds <= most))
    throw new InputError(`${what} must be a number of seconds above 0, up to ${most}.`);
}

function assertAmong(
  known: { id: string }[],
  what: "rule" | "client" | "framework",
  given: readonly string[] = [],
): void {
  const ids = known.map(({ id }) => id);
  const unknown = given.find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  const choices = what === "rule" ? "Each finding names its rule." : `The ids are ${ids.join(", ")}.`;
  throw new InputError(`${describeUnknown(what, unknown, ids)} ${choices}`);
}

async function readKeys(path: string): Promise<PublicKey[]> {
  const { KeyError, parseKeys } = await import("../core/signatures/keys.ts");
  const text = await readText(path);
  try {
    return parseKeys(typeof text === "string" ? text : "");
  } catch (error) {
    throw error instanceof KeyError ? new InputError(`The key in ${path} cannot be used. ${error.message}`) : error;
  }
}
