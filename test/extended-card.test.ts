import { expect, test } from "vitest";
import { offering } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import { current, rpc, startMockAgent } from "./support/mock-agents.ts";
import { running } from "./support/running.ts";

// LangGraph's card repeats the id from its address, which Cardlens masks as it might be a credential.
const ID = "be9524b3-2c92-5821-a1b5-a4ce6b06de0e";
const withSkill = (id) => ({ ...offering({ id }), capabilities: { extendedAgentCard: true } });

test.each([
  ["the public card's skill", `${ID}-main`, false],
  ["another skill", `${ID}-admin`, true],
])("an extended card with a masked value in %s is told from the public card", async (_name, id, isExposed) => {
  const agent = rpc({ GetExtendedAgentCard: { result: { name: "Tides", ...withSkill(id) } } });
  const { url } = await running(startMockAgent({ card: current(withSkill(`${ID}-main`)), agent }));
  const { findings } = await inspect(`${url}/.well-known/agent-card.json?assistant_id=${ID}`, { live: true });
  expect(findings.some(({ rule }) => rule === "extended-card-exposed")).toBe(isExposed);
});
