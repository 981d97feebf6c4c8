import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { check } from "../src/core/index.ts";
import { BEARER, CLIENT_CREDENTIALS, oauth, requiring } from "../src/core/rules/samples.ts";
import { cardText } from "../test/support/cards.ts";
import { folderWith } from "../test/support/command.ts";
import { compileSchemas } from "./compile-schemas.ts";

function edit(path, change) {
  const schema = JSON.parse(readFileSync(path, "utf8"));
  change(schema);
  writeFileSync(path, JSON.stringify(schema));
}

test("changing a generated schema file changes the findings, and the settings that are refused", async () => {
  const folder = folderWith();
  cpSync("schemas", folder, { recursive: true });
  edit(join(folder, "generated/agent-card-1.0.strict.schema.json"), ({ required, definitions }) => {
    required.push("iconUrl");
    delete definitions.AgentSkill.properties.tags.minItems;
    definitions.OAuthFlows.oneOf = [{ required: ["deviceCode"] }];
    definitions.SecurityScheme.oneOf = [{ required: ["oauth2SecurityScheme"] }];
  });
  edit(join(folder, "generated/reply-1.0.strict.schema.json"), ({ definitions }) => {
    definitions.Task.required.push("metadata");
  });
  edit(join(folder, "generated/cardlens.config.schema.json"), ({ definitions }) => {
    definitions.require.items.enum = ["js-1"];
  });
  compileSchemas(folder);
  for (const name of ["card", "config", "reply"])
    vi.doMock(`../schemas/compiled/${name}.js`, () => import(join(folder, `compiled/${name}.js`)));
  vi.resetModules();
  const changed = await import("../src/core/index.ts");

  const text = cardText({ skills: [{ id: "a", name: "Tides", description: "Gives the next tide.", tags: [] }] });
  const errorsOf = ({ findings }) =>
    findings.filter(({ severity }) => severity === "error").map(({ rule, pointer }) => `${rule} ${pointer}`);
  expect(errorsOf(check(text, { require: ["go"] }))).toEqual(["empty-value /skills/0/tags"]);
  expect(errorsOf(changed.check(text))).toEqual(["missing-field /iconUrl"]);
  expect(() => changed.check(text, { require: ["go"] })).toThrow('There is no client "go"');

  const signedIn = cardText(requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS })));
  const isAboutFlows = (error) => error.startsWith("oauth-flows");
  expect([check, changed.check].map((judge) => errorsOf(judge(signedIn)).some(isAboutFlows))).toEqual([false, true]);
  const withBearer = cardText(requiring(BEARER));
  const isAboutShape = (error) => error.startsWith("scheme-shape");
  expect([check, changed.check].map((judge) => errorsOf(judge(withBearer)).some(isAboutShape))).toEqual([false, true]);

  const { Turn } = await import("../src/core/agent/message/turn.ts");
  const turn = new Turn({ version: "1.0", binding: "HTTP+JSON" }, false);
  turn.hear({ task: { id: "t", status: { state: "TASK_STATE_COMPLETED" } } }, false, "reply", 0);
  expect(turn.facts.flaws.map(({ detail }) => detail)).toEqual(["`task` has no `metadata`"]);
});
