import { expect, test } from "vitest";
import { fieldsAt, fullNameOf, TABLES } from "../src/cli/find-entry.ts";
import { RULES } from "../src/core/rules/index.ts";
import { cardlens } from "./support/command.ts";

const explain = (...names) => cardlens(["explain", ...names]);

test("every rule is listed, and has its entry", async () => {
  const { stdout: list } = await explain();
  for (const { id, summary } of RULES) {
    expect(list).toContain(id);
    expect((await explain(id)).stdout.replace(/\s+/g, " ")).toContain(summary);
  }
});

test.each([
  ["media-type", /Reported:[^]*"text"[^]*Right:[^]*text\/plain/],
  ["required-client", /A required client cannot use the card/],
  ["no-client", /No official client/],
  ["protocolBinding", /required · A2A 1\.0[^]*JSONRPC[^]*binding-name/],
  ["preferredTransport", /A2A 0\.3/],
  ["skills[0].tags", /^AgentSkill\.tags .* A2A 1\.0 .* A2A 0\.3/],
  ["description", /^AgentCard\.description[^]*Also: [^]*AgentSkill\.description/],
  ["AgentSkill", /tags +list of string · required/],
])("explains %s", async (name, entry) => {
  expect(await explain(name)).toMatchObject({ code: 0, stdout: expect.stringMatching(entry) });
});

test("every field is found by its table", () => {
  for (const field of TABLES.flatMap(({ fields }) => [...fields.values()]))
    expect(fieldsAt(fullNameOf(field))).toContain(field);
});

test.each([
  ["/supportedInterfaces/0/url", "AgentInterface.url"],
  ["`provider.url`", "AgentProvider.url"],
  ["skills[next-tide].examples[1]", "AgentSkill.examples"],
  ["securitySchemes.mine.oauth2SecurityScheme.flows", "OAuth2SecurityScheme.flows"],
  ["securitySchemes.mine.in", "APIKeySecurityScheme.in"],
  ["clientCredentials.tokenUrl", "ClientCredentialsOAuthFlow.tokenUrl"],
  ["mine.bearerFormat", "HTTPAuthSecurityScheme.bearerFormat"],
])("the path %s leads to %s", (path, name) => {
  expect([...new Set(fieldsAt(path).map(fullNameOf))]).toEqual([name]);
});

test.each([
  ["media-typ", "Did you mean media-type"],
  ["protocol_binding", "Did you mean protocolBinding"],
  ["skills[0].tag", "Did you mean tags"],
  ["skills[0].tenant", "Did you mean AgentInterface.tenant"],
  ["", "For a list"],
  ["constructor", "For a list"],
])("%j is no entry", async (name, advice) => {
  expect(await explain(name)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
});
