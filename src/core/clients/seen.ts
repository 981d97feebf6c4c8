// What the calls of a run show about one client.
import type { Target } from "../agent/evidence.ts";
import type { Endpoint, Weighing } from "../agent/live/weigh.ts";
import { REMEDIES } from "../agent/message/flaws.ts";
import { interfaceKey } from "../card/interfaces.ts";
import { parseUrl, withoutLogin } from "../common/urls.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { Candidate, ClientModel, PlacedReason } from "./client.ts";
import { flawThatStops } from "./unreadable-replies.ts";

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
      const flaw = isOwn && sent.answer ? flawThatStops(client, sent) : undefined;
      if (flaw) return { at, message: `It cannot read the reply: ${flaw.detail}.`, remedy: REMEDIES[flaw.kind] };
      if (isOwn && failedIn) return { at, message: reason, remedy };
      // The agent thinks as long on any interface.
      const silence = (sent.silenceMs ?? 0) / 1000;
      if (client.readTimeout && silence > client.readTimeout.seconds)
        return {
          message: `Its default timeout is ${client.readTimeout.seconds} s of silence, and the agent was silent for ${silence.toFixed(1)} s.`,
          remedy: client.readTimeout.remedy,
        };
    }
    return undefined;
  }
}
