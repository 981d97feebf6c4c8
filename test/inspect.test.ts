import { join } from "node:path";
import { expect, test } from "vitest";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { InputError, inspect } from "../src/node/index.ts";
import { ANSWER, startAgent } from "./support/agents.ts";
import { CARD, cardText } from "./support/cards.ts";
import { checkJson, folderWith } from "./support/command.ts";
import { closedPort, json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const text = cardText({ version: 2, defaultInputModes: ["text"] });
const folder = folderWith({ "card.json": text });
const file = join(folder, "card.json");
const SIGNED = "test/fixtures/signatures/cards/js-es256.json";
const KEYS = "test/fixtures/signatures/jwks.json";

test.each([
  ["a file", file, {}, []],
  ["a missing file", join(folder, "missing.json"), {}, []],
  ["a permalink", `http://localhost/#${await encodePermalink({ text })}`, {}, []],
  ["spec and ignore", file, { spec: "0.3", ignore: ["media-type"] }, ["--spec", "0.3", "--ignore", "media-type"]],
  ["a key", SIGNED, { key: KEYS }, ["--key", KEYS]],
])("gives the command's result for %s", async (_what, input, options, flags) => {
  expect([await inspect(input, options)]).toStrictEqual((await checkJson([...flags, input])).results);
});

test("sends headers to the address, and says when there is no card to check", async () => {
  const guarded = (request, response) => (request.headers["x-key"] ? json(CARD) : reply(401))(request, response);
  const { url } = await running(startMock({ "*": guarded }));
  expect(await inspect(url)).toMatchObject({ status: "protected", valid: null });
  expect(await inspect(url, { headers: ["X-Key: 1"] })).toMatchObject({ status: "checked", name: CARD.name });
  expect(await inspect(`127.0.0.1:${await closedPort()}`)).toMatchObject({ status: "unreachable" });
  expect(await inspect(folder)).toMatchObject({ status: "unreadable", message: expect.stringContaining("folder") });
});

test("calls an agent only when asked to", async () => {
  const agent = await running(startAgent());
  expect(await inspect(agent.url, { live: false })).not.toHaveProperty("live");
  const { sent } = await inspect(agent.url, { send: "When?" });
  expect([sent.reply.includes(ANSWER), agent.activity.executions]).toEqual([true, 1]);
});

test.each([
  [{ ignore: ["media-types"] }, InputError],
  [{ headers: ["no colon"] }, InputError],
  [{ key: "README.md" }, InputError],
  [{ spec: "2.0" }, RangeError],
])("rejects the options %j", (options, kind) => expect(inspect(file, options)).rejects.toThrow(kind));
