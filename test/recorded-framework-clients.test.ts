// Holds the frameworks' clients to what their published packages did in the lab.
import { beforeAll, describe, expect, test } from "vitest";
import { recordedCards, textOf } from "../lab/record-cards.ts";
import { FILES } from "../lab/record-framework-clients.ts";
import { recordedAgents } from "../lab/record-verdicts.ts";
import { readRecording } from "../lab/recording.ts";
import { PREFIX, replay } from "../lab/replies.ts";
import { FRAMEWORK_CLIENTS } from "../src/core/clients/framework-clients.ts";
import { check } from "../src/core/index.ts";

const byName = (file) => new Map(readRecording(file).map(({ name, clients }) => [name, clients]));
const [REQUESTS, FIRST_CALLS, ANSWERS] = [FILES.discovery, FILES.cards, FILES.calls].map(byName);

const CARDS = recordedCards()
  .map((card) => ({ name: card.name, report: check(textOf(card)) }))
  .filter(({ report }) => report.layout !== "unknown");

const AGENTS = recordedAgents();
let reports;
beforeAll(async () => {
  const base = ({ isProxied }) => `http://127.0.0.1:8000${isProxied ? PREFIX : ""}`;
  reports = await Promise.all(AGENTS.map((agent) => replay(agent.replies, base(agent))));
}, 120_000);

const trialsOf = (id) =>
  AGENTS.map(({ name }, index) => {
    const { sent, frameworkClients } = reports[index];
    const { usable, metSignIn } = frameworkClients.find(({ client }) => client === id);
    // Nobody gets an answer from a task that fails, or without the announced sign-in, and no client is crossed for that.
    const hasAnswer = sent.state !== "failed" && !metSignIn;
    return { name, usable, hasAnswer, isAnswered: ANSWERS.get(name)[id] };
  });

const hostAndPath = (url) => new URL(url).host + new URL(url).pathname.replace(/\/+$/, "");

describe.each(FRAMEWORK_CLIENTS)("$name", ({ id, cardAddress, sendsVersion, differences }) => {
  test("asks for the card where it did", () => {
    // No SDK finds a card whose address has a query, so their models leave that out.
    const requests = [...REQUESTS].filter(([given]) => differences.cardAddress || !given.includes("?"));
    expect(requests.map(([given]) => [given, new URL(cardAddress(given)).href, sendsVersion])).toEqual(
      requests.map(([given, { [id]: asked }]) => [given, new URL(asked.url).href, asked.sendsVersion]),
    );
  });

  test("is predicted to call what it called, and to refuse what it refused", () => {
    const wrong = CARDS.flatMap(({ name, report }) => {
      const call = FIRST_CALLS.get(name)[id];
      const { usable, interface: chosen, reasons, sdk } = report.frameworkClients.find(({ client }) => client === id);
      // A client also makes the calls that cannot work, such as one to a placeholder, or in the wrong version.
      const sdkPrediction = report.clients.find(({ client }) => client === sdk);
      const callIsFutile = !usable && (!sdkPrediction.usable || reasons[0].id.startsWith("unreachable"));
      const isRight = usable
        ? call && hostAndPath(call.url).startsWith(hostAndPath(chosen.url))
        : !call || callIsFutile;
      return isRight ? [] : { name, call, usable, chosen, reason: reasons[0]?.message };
    });
    expect(CARDS.length).toBeGreaterThan(500);
    expect(wrong).toEqual([]);
  });

  test("gets a yes only where its caller received the answer's text", () => {
    const trials = trialsOf(id).filter(({ hasAnswer }) => hasAnswer);
    expect(trials.filter(({ usable }) => usable).length).toBeGreaterThan(50);
    expect(trials.filter(({ usable, isAnswered }) => usable && !isAnswered).map(({ name }) => name)).toEqual([]);
  });
});

// A model that refused every agent would pass the test above. Lower a count when its model learns more.
test("the false noes do not grow", () => {
  const falseNoes = (id) => trialsOf(id).filter(({ usable, isAnswered }) => !usable && isAnswered).length;
  expect(Object.fromEntries(FRAMEWORK_CLIENTS.map(({ id }) => [id, falseNoes(id)]))).toEqual({
    "adk-js": 6,
    "adk-python": 2,
    ag2: 6,
    "agent-framework": 38,
    crewai: 5,
    "strands-python": 0,
  });
});

test("each framework's agent answered every framework's client that was predicted to get an answer", () => {
  const trials = readRecording("frameworks.jsonl").flatMap(({ name, frameworkAnswers = {} }) =>
    Object.entries(frameworkAnswers).map(([client, isAnswered]) => ({ name, client, isAnswered })),
  );
  expect(new Set(trials.map(({ client }) => client))).toEqual(new Set(FRAMEWORK_CLIENTS.map(({ id }) => id)));
  expect(trials.filter(({ isAnswered }) => !isAnswered)).toEqual([]);
});
