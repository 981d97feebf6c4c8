import { expect, test } from "vitest";
import { completionsAt } from "./completion.ts";
import { hoverAt } from "./hover.ts";

/** `|` marks the caret. */
const at = (feature, text, pinned) => feature(text.replace("|", ""), text.indexOf("|"), pinned);
const labels = (text, pinned) => at(completionsAt, text, pinned).map(({ label }) => label);

test("hover names the field under a key or a value", () => {
  expect(at(hoverAt, '{"skills": [{"ta|gs": []}]}').field).toMatchObject({ name: "tags", required: true });
  expect(at(hoverAt, '{"provider": {"url": "ht|tps://example.com"}}').field.table.name).toBe("AgentProvider");
});

test("hover marks another version's field, and says nothing inside free-form values", () => {
  expect(at(hoverAt, '{"supportedInterfaces": [], "secu|rity": []}').isForeign).toBe(true);
  expect(at(hoverAt, '{"capabilities": {"extensions": [{"params": {"na|me": 1}}]}}')).toBeUndefined();
});

test("completion offers the fields that the object lacks, by version", () => {
  const text = '{"capabilities": {"streaming": true, "|"}}';
  expect(labels(text)).toEqual(["pushNotifications", "extensions", "extendedAgentCard"]);
  expect(labels(text, "0.3")).toEqual(["pushNotifications", "extensions", "stateTransitionHistory"]);
});

test("completion offers known values and the card's own scheme names", () => {
  expect(labels('{"supportedInterfaces": [{"protocolBinding": |}]}')).toEqual(['"JSONRPC"', '"HTTP+JSON"', '"GRPC"']);
  expect(labels('{"capabilities": {"streaming": |}}')).toEqual(["true", "false"]);
  expect(labels('{"securitySchemes": {"key": {}}, "securityRequirements": [{"schemes": {|}}]}')).toEqual(["key"]);
});
