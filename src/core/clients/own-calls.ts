// What a run shows about one client. Only a call in the client's own address, binding and version counts.
import type { Call, Target } from "../agent/evidence.ts";
import type { CallVerdict } from "../agent/live/causes.ts";
import type { JudgedCheck, JudgedRun } from "../agent/live/judge-run.ts";
import {
  demandIn,
  gotInByOtherCredentials,
  blamesSecurityFields,
  skillsWithSignIn,
} from "../agent/live/judge-sign-in.ts";
import { type JudgedMessage, offersStreaming } from "../agent/live/test-message.ts";
import { REMEDIES } from "../agent/message/flaws.ts";
import { type Card, flagOf } from "../card/card.ts";
import { interfaceKey } from "../card/interfaces.ts";
import { parseUrl, withoutLogin } from "../common/urls.ts";
import { signInOf } from "../security/sign-in.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { Candidate, ClientModel, PlacedReason } from "./client.ts";
import { missedAnswer } from "./frameworks/answers.ts";
import type { ClientPrediction } from "./prediction.ts";
import { flawThatStops } from "./unreadable-replies.ts";

export const UNREADABLE_REPLY = "unreadable-reply:";

export interface OwnCalls extends Pick<ClientPrediction, "proof" | "metSignIn"> {
  /** The agent speaks the client's protocol at its address, whatever the card says. */
  reachesAgent: boolean;
  /** The message, or else the read-only call, that is like the client's own. */
  call?: Call;
  /** Why the client's caller gets no answer. */
  failure?: PlacedReason;
  /** The agent demands a sign-in that the client does not find in the card. */
  lostSignIn?: PlacedReason;
}

export function ownCallsOf(
  client: ClientModel,
  card: Card,
  chosen: Candidate,
  version: SpecVersion,
  { probes, interfaces = [], messages = [] }: JudgedRun,
): OwnCalls {
  const address = parseUrl(chosen.url.text ?? "");
  const key = interfaceKey({ url: address && withoutLogin(address).href, binding: chosen.bindingName, version });
  const isOwn = ({ url, binding, version, tenant }: Target): boolean =>
    interfaceKey({ url, binding, version }) === key &&
    !(tenant && binding === "HTTP+JSON" && client.omitsTenantFromPath);
  const tenant = chosen.place.field("tenant").text ?? "";
  const ownProbes = probes.filter(({ target }) => isOwn(target));
  const probe = ownProbes.find(({ target }) => (target.tenant ?? "") === tenant) ?? ownProbes[0];

  const streams = client.streamsWhenOffered === true && offersStreaming(card);
  const ownMessages = messages.filter(({ sent }) => isOwn(sent.target));
  const message = ownMessages.find(({ sent }) => sent.isStream === streams) ?? ownMessages[0];
  // Both halves of a hybrid may name one interface, whose findings stand at the first.
  const listed = interfaces.find(({ target }) => target && isOwn(target));
  const streaming = streams ? listed?.checks.streaming : undefined;

  function failing(opening: string, verdict?: CallVerdict): PlacedReason | undefined {
    if (verdict?.outcome !== "contradicted") return undefined;
    const at = blamesSecurityFields(verdict) ? signInOf(card).ofCard.place : (listed?.entry ?? chosen).place;
    return { code: verdict.situation, at, message: `${opening} ${verdict.reason}`, remedy: verdict.remedy };
  }
  const verdicts = [probe, message].filter((verdict) => verdict !== undefined);
  const calls = [probe, message?.sent].filter((each) => each !== undefined);
  const isLikeOwn = !calls.some(({ call, anonymousCall }) => gotInByOtherCredentials(card, call, anonymousCall));
  const isShown =
    verdicts.some(({ outcome }) => outcome === "contradicted") ||
    (isLikeOwn && (message?.sent.answer !== undefined || verdicts.some(({ outcome }) => outcome === "confirmed")));
  const isRedirected = probe?.call.redirectedTo !== undefined && probe.situation !== "sign-in-may-be-needed";
  return {
    proof: isShown ? "shown" : "predicted",
    ...(!isShown && verdicts.some(({ situation }) => situation === "sign-in-needed") && { metSignIn: true }),
    reachesAgent: probe?.outcome === "confirmed" || message?.sent.answer !== undefined,
    call: calls.at(-1)?.call,
    lostSignIn: calls.some(({ call, anonymousCall }) => demandIn(call, anonymousCall))
      ? overlookedSignIn(client, card)
      : undefined,
    failure:
      // An answered message outweighs a read-only call that failed.
      (message?.outcome === "confirmed" ? undefined : failing("Its calls fail.", probe)) ??
      (isRedirected && client.ignoresRedirects ? unfollowedRedirect(chosen) : undefined) ??
      missingExtendedCard(client, card, listed?.checks.extendedAgentCard) ??
      refusedStream(card, streaming ?? (streams ? message : undefined)) ??
      unreadableReply(client, chosen, message) ??
      // The client got the agent's own word that the task failed, as it should.
      (message?.situation === "task-failed" ? undefined : failing("Its message fails.", message)) ??
      outlastedTimeout(client, messages, streams) ??
      // Where the agent puts its answer is the same on every interface.
      answerMissedBy(client, message ?? messages.find(({ sent }) => sent.isStream === streams) ?? messages[0], streams),
  };
}

const unfollowedRedirect = ({ url }: Candidate): PlacedReason => ({
  code: "redirect",
  at: url,
  message: "It does not follow the redirect.",
  remedy: "Give the address that answers.",
});

function overlookedSignIn({ ignoresSignInOfSkills }: ClientModel, card: Card): PlacedReason | undefined {
  const { isOpen, place } = signInOf(card).ofCard;
  if (!ignoresSignInOfSkills || !isOpen || skillsWithSignIn(card).length === 0) return undefined;
  return {
    code: "sign-in-on-skills",
    at: place,
    message: "It reads only the card's own requirements, and so sends no credentials.",
    remedy: `Require the scheme in ${place.label} too.`,
    losesSecurity: true,
  };
}

function missingExtendedCard({ differences }: ClientModel, card: Card, check?: JudgedCheck): PlacedReason | undefined {
  const at = flagOf(card, "extendedAgentCard");
  const call = check?.call;
  if (differences?.refuses?.["no-extended-card"] === undefined || at.value !== true || !call) return undefined;
  const lacksCredentials = call.signal === "sign-in" && !signInOf(card).ofCard.isOpen;
  if (call.signal === "result" || lacksCredentials) return undefined;
  return {
    at,
    message: `It asks for the extended card before every call, and gets ${call.summary}.`,
    remedy: "Serve the extended card to every caller who may send a message, or turn the flag off.",
  };
}

function answerMissedBy(
  { differences }: ClientModel,
  message: JudgedMessage | undefined,
  streams: boolean,
): PlacedReason | undefined {
  return differences && message?.outcome === "confirmed" ? missedAnswer(differences, message.sent, streams) : undefined;
}

function refusedStream(card: Card, verdict?: CallVerdict): PlacedReason | undefined {
  if (verdict?.situation !== "false-flag") return undefined;
  return {
    code: "stream-refused",
    at: card.root.field("capabilities").field("streaming"),
    message: "It streams whenever the card offers that, and the agent refuses.",
    remedy: "Turn `capabilities.streaming` off, or make the agent stream.",
  };
}

function unreadableReply(client: ClientModel, { place }: Candidate, message?: JudgedMessage): PlacedReason | undefined {
  const flaw = message?.sent.answer && flawThatStops(client, message.sent);
  return (
    flaw && {
      code: `${UNREADABLE_REPLY}${flaw.kind}:${flaw.site?.field ?? ""}`,
      at: place,
      message: `It cannot read the reply: ${flaw.detail}.`,
      remedy: REMEDIES[flaw.kind],
    }
  );
}

/** The response time is the same on every interface, so any message counts. */
function outlastedTimeout(
  { readTimeout }: ClientModel,
  messages: JudgedMessage[],
  streams: boolean,
): PlacedReason | undefined {
  const silence = Math.max(0, ...messages.map(({ sent }) => (streams ? sent.silenceMs : sent.durationMs) ?? 0)) / 1000;
  if (!readTimeout || silence <= readTimeout.seconds) return undefined;
  return {
    message: `Its default timeout is ${readTimeout.seconds} s of silence, and the agent was silent for ${silence.toFixed(1)} s.`,
    remedy: readTimeout.remedy,
  };
}
