// What the calls of a run show about one client.
import type { Sent, Target } from "../agent/evidence.ts";
import type { Endpoint, Weighing } from "../agent/live/weigh.ts";
import { type Flaw, REMEDIES } from "../agent/message/flaws.ts";
import { interfaceKey } from "../card/interfaces.ts";
import { parseUrl, withoutLogin } from "../common/urls.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { Candidate, ClientModel, PlacedReason } from "./client.ts";
import { CLIENTS } from "./index.ts";

const failsOn = (client: ClientModel, { target }: Sent, { kind }: Flaw): boolean =>
  client.failsOn[target.version]?.includes(kind) === true;

export const clientsFailingOn = (sent: Sent, flaw: Flaw): ClientModel[] =>
  CLIENTS.filter((client) => failsOn(client, sent, flaw));

/** When no client can read the reply, the flaw on which most of them fail. */
export function fatalFlawOf(sent: Sent): Flaw | undefined {
  const { target, flaws = [] } = sent;
  const speakers = CLIENTS.filter((client) => client.failsOn[target.version]);
  if (!speakers.every((client) => flaws.some((flaw) => failsOn(client, sent, flaw)))) return undefined;
  return flaws.toSorted((a, b) => clientsFailingOn(sent, b).length - clientsFailingOn(sent, a).length)[0];
}

/** The calls that went where a client's would go. */
export class Seen {
  readonly endpoint?: Endpoint;
  private readonly isOwn: (target: Target) => boolean;

  constructor(
    private readonly client: ClientModel,
    private readonly chosen: Candidate,
    version: SpecVersion,
    private readonly weighing: Weighing,
  ) {
    const address = parseUrl(chosen.url.text ?? "");
    const key = interfaceKey({ url: address && withoutLogin(address).href, binding: chosen.bindingName, version });
    this.isOwn = (target) =>
      interfaceKey({ url: target.url, binding: target.binding, version: target.version }) === key;
    const alike = weighing.endpoints.filter(({ target }) => this.isOwn(target));
    const tenant = chosen.place.field("tenant").text;
    this.endpoint = alike.find(({ target }) => (target.tenant ?? "") === (tenant ?? "")) ?? alike[0];
  }

  /** Why its calls fail, whatever it sends. */
  get refusal(): PlacedReason | undefined {
    const { endpoint, chosen } = this;
    if (endpoint?.outcome === "contradicted")
      return { at: chosen.place, message: `Its calls fail. ${endpoint.reason}`, remedy: endpoint.remedy };
    if (!endpoint?.call.redirectedTo || !this.client.ignoresRedirects) return undefined;
    return { at: chosen.url, message: "It does not follow the redirect.", remedy: "Give the address that answers." };
  }

  /** Why its caller would get no answer to the test message. */
  get unanswered(): PlacedReason | undefined {
    const { client } = this;
    const at = this.chosen.place;
    for (const { sent, failedIn, reason, remedy } of this.weighing.messages ?? []) {
      const isOwn = this.isOwn(sent.target);
      if (failedIn === "work" || (isOwn && failedIn === "interface")) return { at, message: reason, remedy };
      const flaw = isOwn && sent.answer ? sent.flaws?.find((each) => failsOn(client, sent, each)) : undefined;
      if (flaw) return { at, message: `It cannot read the reply: ${flaw.detail}.`, remedy: REMEDIES[flaw.kind] };
      if (isOwn && failedIn) return { at, message: reason, remedy };
      // The agent thinks as long on any interface.
      const silence = (sent.silenceMs ?? 0) / 1000;
      if (client.patience && silence > client.patience.seconds)
        return {
          message: `Its default timeout is ${client.patience.seconds} s of silence, and the agent was silent for ${silence.toFixed(1)} s.`,
          remedy: client.patience.remedy,
        };
    }
    return undefined;
  }
}
