import { describe, expect, test } from "vitest";
import { check, fix } from "../src/core/index.ts";
import { serving } from "../src/core/rules/samples.ts";
import { cardText, olderCardText, summaryOf } from "./support/cards.ts";

const HOST = "https://tides.harbour-data.eu";
const current = (url, protocolBinding, protocolVersion = "1.0") =>
  cardText(serving({ url, protocolBinding, protocolVersion }));
const older = (url, preferredTransport) => olderCardText({ url, preferredTransport });
const hybrid = (url, preferredTransport) =>
  cardText({ ...serving({ url: `${HOST}/a2a` }), url, preferredTransport, protocolVersion: "0.3.0" });

describe.each([
  ["1.0", current, "/supportedInterfaces/0/url", "js-1"],
  ["0.3", older, "/url", "js-0.3"],
  ["hybrid", hybrid, "/url", "js-0.3"],
])("in a %s card", (_, textWith, pointer, clientId) => {
  const rulesAt = ({ findings }) =>
    findings
      .filter((finding) => finding.pointer === pointer && !finding.rule.startsWith("hybrid-"))
      .map(({ rule }) => rule);
  const isUsable = ({ clients }) => clients.find(({ client }) => client === clientId).usable;

  test.each([
    [`${HOST}/v1/message:stream`, "JSONRPC", "endpoint-is-operation"],
    [`${HOST}/rest/tasks/7:cancel/`, "HTTP+JSON", "endpoint-is-operation"],
    [`${HOST}/message/send`, "HTTP+JSON", "endpoint-is-operation"],
    [`${HOST}/lf.a2a.v1.A2AService/SendMessage`, "GRPC", "endpoint-is-operation"],
    [`${HOST}/rest?code=1`, "HTTP+JSON", "endpoint-query"],
    ["https://undefined/a2a", "JSONRPC", "endpoint-address"],
    ["http://None:8000", "HTTP+JSON", "endpoint-address"],
    [`${HOST}:undefined/a2a`, "JSONRPC", "endpoint-address"],
    ["undefined/a2a", "JSONRPC", "endpoint-address"],
    ["null:50051", "GRPC", "endpoint-address"],
  ])("%s over %s stops calls", (url, binding, rule) => {
    const report = check(textWith(url, binding));
    expect([rulesAt(report), isUsable(report)]).toEqual([[rule], false]);
  });

  test.each([
    [`${HOST}/agents/None/a2a`, ["endpoint-unset-part"]],
    ["https://undefined.harbour-data.eu", ["endpoint-unset-part"]],
    [`${HOST}/api/mcp`, ["endpoint-is-mcp"]],
    [`${HOST}/tasks/send`, ["endpoint-is-operation"]],
    [`${HOST}/mcp/a2a`, []],
    [`${HOST}/a2a?region=eu`, []],
    [`${HOST}/v1/tasks`, []],
    ["https://nullable.io/none", []],
  ])("%s leaves calls possible, and raises %j", (url, rules) => {
    const report = check(textWith(url, "JSONRPC"));
    expect([rulesAt(report), isUsable(report)]).toEqual([rules, true]);
  });
});

test.each([
  [current(`${HOST}/v1/message:send`, "HTTP+JSON"), `${HOST}/v1`],
  [current(`${HOST}/v1/message:send`, "HTTP+JSON", "0.3"), HOST],
  [older(`${HOST}/tides/v1/message:send`, "HTTP+JSON"), `${HOST}/tides`],
  [current(`${HOST}/rest?code=1`, "HTTP+JSON"), `${HOST}/rest`],
])("the base of address %# is suggested", (text, base) => {
  expect(fix(text).text).toBe(text);
  expect(fix(text, { suggested: true }).text).toContain(`"url": "${base}"`);
});

test("only an extension's params may hold hidden characters", () => {
  const params = { note: "a\u200bb" };
  const text = cardText({ params, capabilities: { extensions: [{ uri: "urn:units", params }] } });
  expect(summaryOf(check(text)).filter((line) => line.includes("hidden"))).toEqual([
    "warning hidden-character /params/note",
  ]);
});
