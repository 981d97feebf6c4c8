import { describe, expect, test } from "vitest";
import { startAgent } from "../../../test/support/agents.ts";
import { CARD, CARD_0_3, pretty } from "../../../test/support/cards.ts";
import { closedPort, json, redirect, startMock } from "../../../test/support/mock.ts";
import { running } from "../../../test/support/running.ts";
import { offerOf } from "../../core/agent/live/extended-card.ts";
import { planOf } from "../../core/agent/live/targets.ts";
import { analyze } from "../../core/analyze.ts";
import { cardIn } from "../../core/card/card.ts";
import { fixLive } from "../../core/repair/follow-agent.ts";
import { fixFinding } from "../../core/repair/one-finding.ts";
import { guardedTransport } from "../../node/transport.ts";
import { prepareJob } from "../jobs.ts";
import { MAX_SEARCH_REQUESTS } from "./search.ts";

const face = (url, protocolBinding = "JSONRPC", protocolVersion = "1.0") => ({ url, protocolBinding, protocolVersion });
const listing = (...supportedInterfaces) => ({ ...CARD, capabilities: {}, supportedInterfaces });
const legacy = (url, more) => ({ ...CARD_0_3, capabilities: {}, url, ...more });

/** Checks a card as if it had been fetched from `home`, and corrects it. */
async function corrected(card, home) {
  const text = pretty(card);
  const request = { targets: planOf(cardIn(text)).targets, search: { cardUrl: home, address: home } };
  const observations = await prepareJob("live", request, { transport: guardedTransport(), reach: "local" })();
  const evidence = { live: { observations, offer: offerOf(card) }, origin: { url: home, zone: "loopback" } };
  const repair = fixLive(
    text,
    { origin: evidence.origin, liveEvidence: evidence.live },
    home ? [new URL(home).origin] : [],
  );
  return { ...repair, card: JSON.parse(repair.text), before: analyze(text, evidence), evidence };
}

function expectConfirmed({ result }) {
  expect(result.findings.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(result.live.filter(({ check, outcome }) => check === "reachable" && outcome !== "confirmed")).toEqual([]);
}

describe("a real agent is found", () => {
  test.each([
    ["in the newer version", "1.0", ["/rpc", "JSONRPC", "0.3"], ["/rpc", "JSONRPC", "1.0"]],
    ["in the older version", "0.3", ["/rpc", "JSONRPC", "1.0"], ["/rpc", "JSONRPC", "0.3"]],
    ["in 0.3's HTTP+JSON, and not as 1.0 under /v1", "0.3", ["/rest", "HTTP+JSON"], ["/rest", "HTTP+JSON", "0.3"]],
    ["in the other binding", "1.0", ["/rest", "JSONRPC"], ["/rest", "HTTP+JSON"]],
    ["without /v1, in the other version", "1.0", ["/rpc/v1", "JSONRPC", "0.3"], ["/rpc"]],
    ["without an operation's name", "1.0", ["/rpc/v1/message:send"], ["/rpc"]],
  ])("%s", async (_name, version, [wrongPath, ...wrong], [path, ...right]) => {
    const agent = await running(startAgent({ version }));
    const repair = await corrected(listing(face(agent.url + wrongPath, ...wrong)), agent.url);
    expect(repair.card.supportedInterfaces).toEqual([face(agent.url + path, ...right)]);
    expectConfirmed(repair);
    expect(agent.activity).toEqual({ executions: 0, savedTasks: 0 });
  });

  test("on the card's origin, for both halves of a hybrid, with its flags", async () => {
    const agent = await running(startAgent({ compat: true }));
    const both = (url) => ({ url, supportedInterfaces: [face(url), face(url, "JSONRPC", "0.3")] });
    const stale = both(`http://127.0.0.1:${await closedPort()}/rpc`);
    const flags = { capabilities: { extendedAgentCard: true }, supportsAuthenticatedExtendedCard: true };
    const repair = await corrected({ ...CARD_0_3, ...stale, ...flags }, agent.url);
    expect(repair.card).toMatchObject({
      ...both(`${agent.url}/rpc`),
      capabilities: { extendedAgentCard: false },
      supportsAuthenticatedExtendedCard: false,
    });
    expectConfirmed(repair);
  });

  test.each([
    ["a 0.3 card", (url) => legacy(url)],
    ["a hybrid", (url) => legacy(url, { supportedInterfaces: [face(url), face(url, "JSONRPC", "0.3")] })],
  ])("to speak only 1.0, so %s is upgraded", async (_name, cardAt) => {
    const agent = await running(startAgent());
    const card = cardAt(`${agent.url}/rpc`);
    const repair = await corrected(card, agent.url);
    expect(repair.result.layout).toBe("1.0");
    expect(repair.card.supportedInterfaces).toEqual([face(`${agent.url}/rpc`)]);
    expectConfirmed(repair);
    const finding = repair.before.findings.find(({ rule }) => rule === "live-interface");
    expect(fixFinding(pretty(card), finding, repair.evidence).text).toBe(repair.text);
  });
});

describe("a card is left alone", () => {
  test("when nothing unmistakable answers, and the report says what was tried", async () => {
    const mock = await running(startMock({ "*": json({ ok: true }) }));
    const card = listing(face(`${mock.url}/a2a`));
    const repair = await corrected(card, mock.url);
    expect(repair.card).toEqual(card);
    const { tried } = repair.evidence.live.observations[0].search;
    expect(tried).toHaveLength(MAX_SEARCH_REQUESTS);
    expect(repair.before.findings[0].message).toMatch(/No A2A answer came to 16 more requests/);
    expect(repair.before.live[0].tried.map(({ url }) => url)).toContain(`${mock.url}/a2a/v1`);
  });

  test("when a guess redirects to another origin, which is not contacted", async () => {
    const agent = await running(startAgent());
    const mock = await running(startMock({ "/a2a/": redirect(`${agent.url}/rpc`, 307) }));
    const card = listing(face(`${mock.url}/a2a`));
    expect((await corrected(card, mock.url)).card).toEqual(card);
    expect(agent.connections()).toBe(0);
  });

  test("when a second address is down", async () => {
    const agent = await running(startAgent());
    const card = listing(face(`${agent.url}/rpc`), face(`http://127.0.0.1:${await closedPort()}/rpc`));
    expect((await corrected(card, agent.url)).card).toEqual(card);
  });
});
