import type { CredentialForm, HeldBack } from "../core/agent/evidence.ts";
import type { Answer } from "../core/agent/message/answer.ts";
import type { Zone } from "../core/common/hosts.ts";
import { isCredential, isDistinctive, isOrdinaryHeader, secretsOfCredentials } from "../core/secrets/credentials.ts";
import { Mask, masked } from "../core/secrets/mask.ts";
import { Pacer, RETRY_PAUSES_MS } from "./pacer.ts";
import { NetworkError, type Reach, type Transport } from "./transport.ts";

export interface TimeLimits {
  requestMs: number;
  inspectionMs: number;
}

export const TIME_LIMITS: TimeLimits = { requestMs: 10_000, inspectionMs: 30_000 };

/** What the user gave for one origin. */
export interface OriginCredentials {
  origin: string;
  headers: Record<string, string>;
  /** API keys that travel in the query. */
  query?: Record<string, string>;
  /** Other origins that the user lets have them. */
  allowOrigins?: string[];
  /** The headers that the card asks for as API keys. */
  keyNames?: string[];
}

export interface SessionOptions {
  transport: Transport;
  reach: Reach;
  credentials?: OriginCredentials;
  /** What else the user has that no evidence may repeat, such as a key in the typed address. */
  otherSecrets?: string[];
  /** The caller is a stranger, who gets only bodies that look like what was asked for. */
  isPublic?: boolean;
  /** Cancels the inspection. */
  signal?: AbortSignal;
  limits?: TimeLimits;
  /** How long to wait before each further attempt at a busy server. */
  retryPausesMs?: readonly number[];
  /** The clock by which a reply is timed, in milliseconds. */
  now?: () => number;
  /** Hears each address just before it is requested. */
  onStep?: (url: string) => void;
  /** Hears the answer to a message while it grows. */
  onAnswer?: (answer: Answer) => void;
}

/** One inspection: its way to the network, its credentials and its time. */
export class Session {
  readonly transport: Transport;
  readonly reach: Reach;
  readonly isPublic: boolean;
  /** The user's credentials, in each form in which a server might repeat them. */
  readonly secrets: string[];
  private readonly limits: TimeLimits;
  private readonly deadline: number;
  private readonly running = new Set<AbortController>();
  private readonly publicHosts = new Set<string>();
  private readonly pacers = new Map<string, Pacer>();

  constructor(private readonly options: SessionOptions) {
    this.transport = options.transport;
    this.reach = options.reach;
    this.isPublic = options.isPublic ?? false;
    const headers = Object.entries(options.credentials?.headers ?? {});
    this.secrets = secretsOfCredentials({
      headers: headers.map(([name, value]) => `${name}: ${value}`),
      query: options.credentials?.query,
      keyNames: options.credentials?.keyNames,
    }).concat(options.otherSecrets ?? []);
    this.limits = options.limits ?? TIME_LIMITS;
    this.deadline = performance.now() + this.limits.inspectionMs;
    const { signal } = options;
    signal?.addEventListener("abort", () => this.running.forEach((request) => request.abort(signal.reason)));
  }

  get remainingMs(): number {
    return this.deadline - performance.now();
  }

  now(): number {
    return this.options.now?.() ?? performance.now();
  }

  get onAnswer(): SessionOptions["onAnswer"] {
    return this.options.onAnswer;
  }

  /** The same inspection with a time limit of its own, all of which one request may use. */
  lasting(ms: number): Session {
    const session = new Session({ ...this.options, limits: { requestMs: ms, inspectionMs: ms } });
    for (const host of this.publicHosts) session.publicHosts.add(host);
    return session;
  }

  pacerFor({ origin }: URL): Pacer {
    const { retryPausesMs = RETRY_PAUSES_MS } = this.options;
    if (!this.pacers.has(origin)) this.pacers.set(origin, new Pacer(retryPausesMs, () => this.remainingMs));
    return this.pacers.get(origin)!;
  }

  noteAnswer(url: URL, zone: Zone): void {
    if (zone === "public") this.publicHosts.add(url.hostname);
  }

  /** A host that has answered from a public address cannot move to a private one for the next request. */
  reachFor(url: URL, reach: Reach): Reach {
    return this.publicHosts.has(url.hostname) ? "public" : reach;
  }

  private grantedTo({ origin }: URL): OriginCredentials | undefined {
    const { credentials } = this.options;
    return credentials?.origin === origin || credentials?.allowOrigins?.includes(origin) ? credentials : undefined;
  }

  /** The user's headers. An anonymous request keeps those that any caller sends, such as `User-Agent`. */
  headersFor(url: URL, isAnonymous = false): Record<string, string> {
    const headers = Object.entries(this.grantedTo(url)?.headers ?? {});
    return Object.fromEntries(headers.filter(([name]) => !isAnonymous || this.isOrdinary(name)));
  }

  private isKeyName(name: string): boolean {
    return this.options.credentials?.keyNames?.some((key) => key.toLowerCase() === name) === true;
  }

  private isOrdinary(name: string): boolean {
    return isOrdinaryHeader(name) && !this.isKeyName(name);
  }

  queryFor(url: URL): Record<string, string> {
    return this.grantedTo(url)?.query ?? {};
  }

  presentsCertificateTo(url: URL): boolean {
    return this.transport.hasCertificate === true && url.protocol === "https:" && this.grantedTo(url) !== undefined;
  }

  /** The form of each credential that goes to this address. A header counts only if it could be a credential. */
  credentialFormsFor(url: URL): CredentialForm[] {
    const headers = Object.entries(this.headersFor(url))
      .filter(([name, value]) => this.isKeyName(name) || isCredential(name, value))
      .map(([name, value]): CredentialForm => {
        const httpScheme = name === "authorization" ? /^(bearer|basic) /i.exec(value)?.[1] : undefined;
        return httpScheme ? { httpScheme } : { location: "header", name };
      });
    return [...headers, ...Object.keys(this.queryFor(url)).map((name) => ({ location: "query" as const, name }))];
  }

  signsInAt(url: URL): boolean {
    return this.presentsCertificateTo(url) || this.credentialFormsFor(url).length > 0;
  }

  /** Whether an anonymous request to this address would lack anything that the user gave. */
  differsFromAnonymousAt(url: URL): boolean {
    return this.signsInAt(url) || Object.keys(this.headersFor(url)).some((name) => !this.isOrdinary(name));
  }

  heldBackFrom(url: URL): HeldBack | undefined {
    const givenFor = this.options.credentials?.origin;
    const isHeldBack = givenFor !== undefined && this.signsInAt(new URL(givenFor)) && !this.signsInAt(url);
    return isHeldBack ? { givenFor, origin: url.origin } : undefined;
  }

  /** The address to request. It is never recorded. */
  withQueryKeys(url: URL): URL {
    const keyed = new URL(url);
    for (const [name, value] of Object.entries(this.queryFor(url))) keyed.searchParams.set(name, value);
    return keyed;
  }

  /** A redirect often repeats the query, which would carry a key into the trail or on to another origin. */
  withoutQueryKeys(address: string): string {
    const keys = Object.entries(this.options.credentials?.query ?? {});
    return address.replace(/\?[^#]*/, (search) => {
      const query = new URLSearchParams(search);
      const repeated = keys.filter(([name, value]) => query.has(name, value));
      if (repeated.length === 0) return search;
      for (const [name, value] of repeated) query.delete(name, value);
      return query.size > 0 ? `?${query.toString()}` : "";
    });
  }

  /** A server's own words, less the user's credentials. Every quote of a server goes through here. */
  masked<Words>(words: Words): Words {
    return masked(words, this.secrets);
  }

  /** The same for what rules read or Cardlens wrote, where a password such as `agent` is only chance and must stay. */
  maskedData<Data>(data: Data): Data {
    return masked(data, this.secrets.filter(isDistinctive));
  }

  /** The credentials that stand in a text which cannot be masked, such as a card. */
  echoesIn(text: string): string[] | undefined {
    const echoes = this.secrets.filter(
      (secret) => isDistinctive(secret) && Mask.ofReply("", [secret]).findsSecretIn(text),
    );
    return echoes.length > 0 ? echoes : undefined;
  }

  /** Runs one request within the time limits. Its signal always fires in the end, so nothing stays open. */
  async step<T>(url: URL, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal, onStep } = this.options;
    const { requestMs, inspectionMs } = this.limits;
    const { remainingMs } = this;
    const timeout = new NetworkError(
      "timeout",
      remainingMs < requestMs
        ? `The inspection timed out at its limit of ${inspectionMs / 1000} s before ${url.host} had answered.`
        : `${url.host} timed out: it did not finish answering within ${requestMs / 1000} s.`,
    );
    signal?.throwIfAborted();
    if (remainingMs <= 0) throw timeout;
    onStep?.(this.maskedData(url.href));

    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(timeout), Math.min(requestMs, remainingMs));
    this.running.add(controller);
    try {
      return await request(controller.signal);
    } catch (error) {
      controller.signal.throwIfAborted();
      throw error;
    } finally {
      clearTimeout(timer);
      this.running.delete(controller);
      controller.abort();
    }
  }
}
