// Random actions among several agents, against a model that knows which agent the page names and what that agent has shown.
import fc from "fast-check";
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { current, demanding, MESSAGE, rpc } from "../test/support/mock-agents.ts";
import { json, reply, stall, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

/** What each kind of agent does with a request for its card, and with a call. */
const KINDS = {
  sound: { card: "serves", calls: "serves" },
  guarded: { card: "serves", calls: "guards" },
  protected: { card: "guards", calls: "guards" },
  busy: { card: "serves", calls: "hangs" },
  hanging: { card: "hangs", calls: "hangs" },
};

async function start(name, kind) {
  const mock = await startMock();
  const token = `token-of-${name}`;
  const refusal = reply(401, "", { "www-authenticate": "Bearer" });
  const ways = {
    serves: (handler) => handler,
    guards: (handler) => demanding("authorization", token, handler, refusal),
    hangs: () => stall,
  };
  const answer = { message: { ...MESSAGE.message, parts: [{ text: `Answer of ${name}` }] } };
  const card = current({ name, ...(kind.calls === "guards" && requiring(BEARER)) })(mock.url);
  mock.routes[WELL_KNOWN] = ways[kind.card](json(card));
  mock.routes["*"] = ways[kind.calls](rpc({ SendMessage: { result: answer } }));
  return { ...mock, ...kind, name, token };
}

const isRefused = (agent, way) => agent[way] === "guards" && agent.entered !== agent.token;

/** Waits for a request that the agent leaves unanswered, so that none is still on its way at the next step. */
const requested = (agent, before) => expect.poll(() => agent.requests.length).toBeGreaterThan(before);

/**
 * `named` is the agent in the address field, and `held` the one whose card the editor holds. `fetch` says how a fetch
 * without a card stands. `checked` and `sent` are what the held agent answered, and `running` is the call that hangs.
 */
const ACTIONS = {
  fetch: {
    isPossible: () => true,
    async run(reader, model, agent) {
      const before = agent.requests.length;
      await reader.fetch(agent.url);
      if (agent === model.held) forgetReplies(model);
      Object.assign(model, { named: agent, running: undefined });
      if (agent.card === "hangs") {
        model.fetch = "running";
        await requested(agent, before);
      } else if (isRefused(agent, "card")) {
        model.fetch = "refused";
        await requested(agent, before);
      } else {
        forgetReplies(Object.assign(model, { held: agent, fetch: undefined }));
        await requested(agent, before);
        await expect(reader.notice).toContainText(`Fetched ${agent.url}`);
      }
    },
  },
  type: {
    isPossible: ({ fetch, held }, agent) => !fetch && agent !== held,
    async run({ page }, model, agent) {
      await page.getByRole("textbox", { name: "Agent URL" }).fill(agent.url);
      model.named = agent;
    },
  },
  goBack: {
    isPossible: ({ fetch, named, held }) => fetch !== "running" && (fetch !== undefined || named !== held),
    async run(reader, model) {
      await reader.button("Back to it").click();
      Object.assign(model, { named: model.held, fetch: undefined });
    },
  },
  signIn: { isPossible: () => true, run: (reader, model) => enter(reader, model, model.named.token) },
  mistype: { isPossible: () => true, run: (reader, model) => enter(reader, model, `typo-of-${model.named.name}`) },
  check: { isPossible: canCall, run: (reader, model) => call(reader, model, "checked", /^Run live check/) },
  send: { isPossible: canCall, run: (reader, model) => call(reader, model, "sent", "Send message") },
  cancel: {
    isPossible: ({ fetch, running }) => fetch === "running" || running !== undefined,
    async run(reader, model) {
      await reader.button("Cancel").click();
      Object.assign(model, { running: undefined, fetch: model.fetch && "cancelled" });
    },
  },
};

function canCall({ fetch, named, held, running }) {
  return !fetch && named === held && !running;
}

const forgetReplies = (model) => Object.assign(model, { checked: undefined, sent: undefined });

async function enter({ page, panel }, model, token) {
  const field = page.getByLabel("Bearer token");
  if (await field.isHidden()) await panel.getByText("Sign in", { exact: true }).click();
  await expect(field).toHaveValue(model.named.entered ?? "");
  if (token === model.named.entered) return;
  await field.fill(token);
  model.named.entered = token;
  model.running = undefined;
  if (model.named === model.held) forgetReplies(model);
}

async function call(reader, model, result, name) {
  const { held } = model;
  const before = held.requests.length;
  await reader.page.getByRole("button", { name }).click();
  await requested(held, before);
  if (held.calls === "hangs") return void Object.assign(model, { running: result, [result]: undefined });
  model[result] = isRefused(held, "calls") ? "refused" : "answered";
  await expect(reader.button("Cancel")).toBeHidden();
}

function verdictOf({ fetch, named, held, checked, sent }) {
  if (fetch === "running") return /^Fetching…/;
  if (fetch) return new RegExp(`^No card fetched .*${fetch === "refused" ? "protected" : "cancelled"}.*${named.url}`);
  if (!checked && !sent) return /^Valid A2A/;
  // An agent that asks a live check for the sign-in that its card announces works, while none was given.
  const isUntried = sent === "refused" || (checked === "refused" && held.entered !== undefined);
  return isUntried ? /^Could not be tried because of your request Valid card/ : /^Works Valid card/;
}

async function expectPageToShow(reader, model) {
  const { page, panel } = reader;
  const { fetch, named, held, sent } = model;
  await expect(reader.verdict).toHaveText(verdictOf(model));
  await expect(page.getByRole("textbox", { name: "Agent URL" })).toHaveValue(named.url);
  await expect(page.getByLabel(`Headers for ${named.url},`)).toBeAttached();
  await expect(panel).toContainText(`Sends one real message to ${held.url}/`);
  await expect(page.getByText(`This is about ${held.url},`)).toHaveCount(!fetch && named !== held ? 1 : 0);
  const answers = !fetch && sent === "answered" ? [`Answer of ${held.name}`] : [];
  await expect(page.getByRole("group", { name: "Answer" }).getByText(/Answer of/)).toHaveText(answers);
  if (fetch || named !== held) {
    const buttons = page.getByRole("button", { name: /^(Run live check|Send message)/, disabled: false });
    await expect(buttons).toHaveCount(0);
  }
}

const STEPS = 40;
const WEIGHTED = [...Object.keys(ACTIONS), "fetch", "check", "send", "send", "cancel", "cancel"];
const walk = fc.array(fc.tuple(fc.constantFrom(...WEIGHTED), fc.constantFrom(...Object.keys(KINDS))), {
  minLength: 5 * STEPS,
});

for (const seed of [1, 2, 3]) {
  test(`requests and verdicts stay with the agent that the page names, with seed ${seed}`, async ({
    reader,
    page,
    running,
  }) => {
    const agents = await Promise.all(Object.entries(KINDS).map(([name, kind]) => running(start(name, kind))));
    const model = {};
    await reader.skipMonaco();
    await reader.open();
    await ACTIONS.fetch.run(reader, model, agents[0]);
    await reader.show("Connection");
    await page.getByRole("textbox", { name: "Message" }).fill("When?");

    const done = [];
    for (const [action, name] of fc.sample(walk, { seed, numRuns: 1, unbiased: true })[0]) {
      const agent = agents.find((each) => each.name === name);
      if (done.length === STEPS || !ACTIONS[action].isPossible(model, agent)) continue;
      done.push(action);
      const before = agents.map(({ requests }) => requests.length);
      await test.step(`${action} (${name})`, async () => {
        await ACTIONS[action].run(reader, model, agent);
        await expectPageToShow(reader, model);
      });
      for (const [index, each] of agents.entries()) {
        const requests = each.requests.slice(before[index]);
        if (each !== model.named) expect(requests, `${each.name} after ${done.join()}`).toEqual([]);
        const tokens = requests.flatMap(({ headers }) => headers.authorization ?? []);
        expect(tokens.filter((token) => token !== `Bearer ${each.entered}`)).toEqual([]);
      }
    }
    expect(done).toEqual(expect.arrayContaining(["fetch", "signIn", "check", "send", "cancel"]));
  });
}
