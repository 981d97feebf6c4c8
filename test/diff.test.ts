import { expect, test } from "vitest";
import { KINDS } from "../src/core/compare/change.ts";
import { placedDiff } from "../src/core/compare/diff.ts";
import { convert, diff, NotACardError, upgrade } from "../src/core/index.ts";
import {
  AUTHORIZATION_CODE,
  BEARER,
  CLIENT_CREDENTIALS,
  oauth,
  offering,
  requiring,
  serving,
  signed,
} from "../src/core/rules/samples.ts";
import { CARD, CARD_0_3, cardText, olderCardText, pretty, skill } from "./support/cards.ts";

const ELSEWHERE = "https://tides.example.com/v2/a2a";
const TWO_SKILLS = offering({}, { id: "lowest-tide", name: "Lowest tide" });
const MACHINE = oauth({ clientCredentials: { ...CLIENT_CREDENTIALS, scopes: { read: "Read", write: "Write" } } });
const OLDER_BEARER = { securitySchemes: { main: { type: "http", scheme: "Bearer" } }, security: [{ main: [] }] };

const key = (name = "X-Key", location = "header") => ({ apiKeySecurityScheme: { location, name } });
const need = (...names) => ({ schemes: Object.fromEntries(names.map((name) => [name, { list: [] }])) });
const asking = (...securityRequirements) => ({ securitySchemes: { main: BEARER, key: key() }, securityRequirements });
const extension = (required, uri = "https://example.com/ext/units/v1") => ({
  capabilities: { extensions: [{ uri, required }] },
});
const inputs = (...defaultInputModes) => ({ defaultInputModes });
const provider = (organization) => ({ provider: { organization, url: "https://example.com" } });
const tokensFrom = (tokenUrl) => requiring(oauth({ clientCredentials: { ...CLIENT_CREDENTIALS, tokenUrl } }), ["read"]);
const refreshingAt = (refreshUrl) =>
  requiring(oauth({ clientCredentials: { ...CLIENT_CREDENTIALS, refreshUrl } }), ["read"]);
const signingInAt = (authorizationUrl) => oauth({ authorizationCode: { ...AUTHORIZATION_CODE, authorizationUrl } });
const withParams = (level) => ({
  capabilities: { extensions: [{ uri: "https://example.com/ext", params: { level } }] },
});
const older = (fields) => ({ supportedInterfaces: undefined, ...CARD_0_3, ...fields });

/** The old card, the new one, and the kinds of change between them. Clients have a test of their own. */
const PAIRS = {
  "skills reordered": [TWO_SKILLS, { skills: TWO_SKILLS.skills.toReversed() }, []],

  "a host's case and default port": [{}, serving({ url: "https://TIDES.example.com:443/a2a" }), ["detail-changed"]],
  "a patch number on the protocol version": [{}, serving({ protocolVersion: "1.0.0" }), ["detail-changed"]],
  "a header's letter case": [requiring(key("X-Key")), requiring(key("x-key")), ["detail-changed"]],
  "a token URL's spelling": [
    tokensFrom("https://a.example.com/t"),
    tokensFrom("https://A.example.com:443/t"),
    ["detail-changed"],
  ],
  "a mode's letter case and charset": [{}, inputs("Text/Plain; charset=utf-8"), ["detail-changed"]],
  "a flag that is written out as false": [{}, { capabilities: { streaming: false } }, ["detail-changed"]],
  "defaults that are copied into the skill": [{}, offering({ inputModes: ["text/plain"] }), ["detail-changed"]],
  "a description reworded": [{}, { description: "Gives tide times for any harbour." }, ["detail-changed"]],
  "a skill added": [{}, TWO_SKILLS, ["skill-added"]],
  "a binding added": [{}, serving({}, { protocolBinding: "GRPC" }), ["interface-added"]],
  "a second version added": [older(), older(serving({}, { protocolVersion: "0.3" })), ["interface-added"]],
  "a mode widened": [inputs("image/png"), inputs("image/*"), ["mode-added"]],
  "streaming turned on": [{}, { capabilities: { streaming: true } }, ["capability-added"]],
  "an optional extension added": [{}, extension(false), ["extension-added"]],
  "an alternative added": [requiring(BEARER), asking(need("main"), need("key")), ["scheme-added", "access-widened"]],
  "a scope no longer needed": [requiring(MACHINE, ["read", "write"]), requiring(MACHINE, ["read"]), ["access-widened"]],
  "optional sign-in added": [asking(), asking(need("main"), need()), ["access-widened"]],
  "a first signature": [{}, signed(), ["signing-key-added"]],

  "a skill that repeats the card's requirement": [
    asking(need("main")),
    { ...asking(need("main")), ...offering({ securityRequirements: [need("main")] }) },
    ["detail-changed"],
  ],
  "a vendor's rating": [{ rating: 4 }, { rating: 5 }, ["value-changed"]],
  "a skill that needs less": [
    { ...asking(need("main")), ...offering({ securityRequirements: [need("key")] }) },
    asking(need("main")),
    ["access-widened"],
  ],

  "rival interfaces reordered": [
    serving({}, { url: ELSEWHERE }),
    serving({ url: ELSEWHERE }, {}),
    ["address-changed", "address-changed"],
  ],
  "a refresh address removed": [refreshingAt(ELSEWHERE), refreshingAt(undefined), ["value-changed"]],
  "a vendor's address": [{ gateway: CARD_0_3.url }, { gateway: ELSEWHERE }, ["value-changed"]],
  "an extension's parameters": [withParams(1), withParams(2), ["value-changed"]],
  "skills that are strings": [{ skills: ["tides", "currents"] }, { skills: ["tides"] }, ["value-changed"]],
  "0.1's authentication replaced": [
    older({ authentication: { schemes: ["apiKey"] } }),
    older({ authentication: { schemes: ["bearer"] } }),
    ["sign-in-changed"],
  ],
  "sign-in removed": [asking(need("main")), asking(), ["sign-in-removed"]],
  "sign-in made optional": [asking(need("main")), asking(need("main"), need()), ["sign-in-removed"]],
  "a scheme renamed": [
    requiring(BEARER),
    { securitySchemes: { staff: BEARER }, securityRequirements: [need("staff")] },
    ["scheme-renamed"],
  ],
  "another provider": [provider("Tides Ltd"), provider("Waves Inc"), ["provider-changed"]],
  "another signing key": [signed(), signed({ alg: "ES256", kid: "2026-02", typ: "JOSE" }), ["signing-key-changed"]],
  "the signature dropped": [signed(), {}, ["signing-key-changed"]],
  "the card made invalid": [{}, offering({ tags: [] }), ["card-invalid", "detail-changed"]],

  "localhost put first": [
    {},
    serving({ url: "http://localhost:9999" }, {}),
    ["address-unreachable", "interface-added"],
  ],
  "a flag misspelt": [
    { capabilities: { streaming: true } },
    { capabilities: { streeming: true } },
    ["capability-removed", "detail-changed"],
  ],
  "a tenant misspelt": [
    serving({ tenant: "north" }),
    serving({ tennant: "north" }),
    ["tenant-changed", "detail-changed"],
  ],
  "another authorization server": [
    requiring(signingInAt(AUTHORIZATION_CODE.authorizationUrl), ["read"]),
    {
      securitySchemes: { main: signingInAt(AUTHORIZATION_CODE.authorizationUrl), next: signingInAt(ELSEWHERE) },
      securityRequirements: [{ schemes: { next: { list: ["read"] } } }],
    },
    ["access-narrowed", "scheme-added"],
  ],
  "an edit under the old signature": [signed(), signed(), ["signature-stale"]],
  "a hybrid's listed older half moved": [
    older(serving({}, { protocolVersion: "0.3" })),
    older({ ...serving({}, { protocolVersion: "0.3" }), url: "http://localhost:9999/" }),
    ["address-unreachable", "interface-added"],
  ],
  "a skill removed": [TWO_SKILLS, {}, ["skill-removed"]],
  "a skill's id changed": [{}, offering({ id: "tide" }), ["skill-removed"]],
  "the endpoint moved": [{}, serving({ url: ELSEWHERE }), ["interface-moved"]],
  "a binding removed": [serving({}, { protocolBinding: "HTTP+JSON" }), {}, ["interface-removed"]],
  "a version dropped": [serving({}, { protocolVersion: "0.3" }), {}, ["interface-removed"]],
  "a tenant changed": [serving({ tenant: "north" }), serving({ tenant: "south" }), ["tenant-changed"]],
  "streaming turned off": [{ capabilities: { streaming: true } }, {}, ["capability-removed"]],
  "an extension made required": [extension(false), extension(true), ["extension-required"]],
  "an extension removed": [extension(false), {}, ["extension-removed"]],
  "a mode removed": [inputs("text/plain", "image/png"), {}, ["mode-removed"]],
  "a range narrowed": [inputs("image/*"), inputs("image/png"), ["mode-removed"]],
  "a skill that stops inheriting": [{}, offering({ outputModes: ["image/png"] }), ["mode-removed", "mode-added"]],
  "sign-in added": [{}, requiring(BEARER), ["access-narrowed", "scheme-added"]],
  "an alternative removed": [asking(need("main"), need("key")), asking(need("main")), ["access-narrowed"]],
  "either becomes both": [asking(need("main"), need("key")), asking(need("main", "key")), ["access-narrowed"]],
  "a scope added": [requiring(MACHINE, ["read"]), requiring(MACHINE, ["read", "write"]), ["access-narrowed"]],
  "a skill that asks for more": [
    asking(need("main")),
    { ...asking(need("main")), ...offering({ securityRequirements: [need("key")] }) },
    ["access-narrowed"],
  ],
  "a scheme redefined": [requiring(BEARER), requiring(key()), ["scheme-redefined"]],
  "a query key's letter case": [requiring(key("key", "query")), requiring(key("Key", "query")), ["scheme-redefined"]],
  "the token URL moved": [tokensFrom("https://a.example.com/t"), tokensFrom(ELSEWHERE), ["scheme-redefined"]],
  "another flow": [
    requiring(MACHINE, ["read"]),
    requiring(oauth({ authorizationCode: AUTHORIZATION_CODE }), ["read"]),
    ["scheme-redefined"],
  ],
  "a hybrid's older half moved": [older(serving({})), older({ ...serving({}), url: ELSEWHERE }), ["interface-moved"]],
};

test.each(Object.entries(PAIRS))("%s", (_name, [before, after, kinds]) => {
  const { changes, clientsLost } = diff(cardText(before), JSON.stringify({ ...CARD, ...after, version: "3.0.0" }));
  const found = changes.filter((change) => change.after !== "/version" && !change.kind.startsWith("client-"));
  expect(found.map(({ kind }) => kind)).toEqual(kinds);
  if (kinds.every((kind) => KINDS[kind] !== "breaking")) expect(clientsLost).toEqual([]);
});

test("the layout alone can lose clients", () => {
  const { changes, clientsLost } = diff(
    olderCardText(OLDER_BEARER),
    cardText({ ...serving({ protocolVersion: "0.3" }), ...requiring(BEARER) }),
  );
  expect(clientsLost).toEqual(["js-0.3", "python-0.3"]);
  expect(changes[0]).toMatchObject({ kind: "client-lost", impact: "breaking" });
  expect(changes.filter(({ kind }) => !kind.startsWith("client-") && kind !== "version-not-raised")).toEqual([]);
});

test("a client that only overlooked a misnamed field is lost as a risk, not as a break", () => {
  // Rust refuses an extension with no `uri`, once it sees it.
  const under = (key) => cardText({ capabilities: { [key]: [{ description: "Tide alerts" }] } });
  const { changes, clientsLost } = diff(under("Extensions"), under("extensions"));
  expect(clientsLost).toEqual(["rust"]);
  expect(changes[0]).toMatchObject({ kind: "fault-exposed", impact: "risky" });
});

test("a scheme that JS no longer converts is a risk, as its calls do not depend on it", () => {
  const before = cardText(requiring(BEARER));
  const { changes, counts, clientsLost } = diff(before, convert(before, { to: "both" }).text);
  expect([changes[0].kind, counts.breaking, clientsLost]).toEqual(["sign-in-unread", 0, []]);
});

test("serving both versions breaks nobody, and upgrading does", () => {
  const before = olderCardText({ ...OLDER_BEARER, capabilities: { stateTransitionHistory: true } });
  const both = diff(before, convert(before, { to: "both" }).text);
  expect(both).toMatchObject({ counts: { breaking: 0, risky: 0 }, clientsLost: [] });
  expect(both.clientsGained).toContain("js-1");
  expect(diff(before, upgrade(before).text).clientsLost).toContain("js-0.3");
});

test.each([
  ["1.4.0", true],
  ["1.3.9", true],
  ["1.10.0", false],
  ["2.0.0-rc.1", false],
])("a breaking change from version 1.4.0 to %s is marked as not raised: %s", (version, isMarked) => {
  const { changes } = diff(cardText(TWO_SKILLS), cardText({ version }));
  expect(changes.find(({ after }) => after === "/version").kind === "version-not-raised").toBe(isMarked);
});

test("a change points into both cards, and says who is affected and what to do", () => {
  const before = cardText(serving({ protocolBinding: "GRPC" }, {}));
  const after = cardText({ ...serving({ url: ELSEWHERE }, { protocolBinding: "GRPC" }), version: "2.0.0" });
  expect(diff(before, after).changes[0]).toEqual({
    kind: "interface-moved",
    impact: "breaking",
    message: expect.stringMatching(/callers that kept the old address fail\. List both/),
    before: "/supportedInterfaces/1/url",
    after: "/supportedInterfaces/0/url",
  });
});

test.each(["", "{", "[]", "<html>", pretty({ error: "Not found" })])("%j is no card, on either side", (text) => {
  expect(() => diff(text, text)).toThrow(NotACardError);
  expect(() => diff(cardText(), text)).toThrow(/^The new text cannot be compared/);
});

test("past the limit, changes are counted and the worst are listed", () => {
  const skills = (prefix) =>
    Array.from({ length: 1200 }, (_, index) => skill({ id: prefix + index, name: prefix + index }));
  const { changes, counts } = diff(cardText({ skills: skills("a") }), cardText({ skills: skills("b") }));
  expect(counts).toEqual({ breaking: 1200, risky: 1, safe: 1200 });
  expect(changes.map(({ impact }) => impact)).toEqual(Array(1000).fill("breaking"));
});

test("each client is compared on the card that it receives", () => {
  const second = { status: 200, headers: {}, differingText: olderCardText() };
  const withdrawn = placedDiff(cardText(), cardText(), [{ unversioned: second }]);
  expect(withdrawn.clientsLost).toContain("js-0.3");
  expect(withdrawn.changes[0].message).toMatch(/^Without A2A-Version/);
  expect(placedDiff(olderCardText(), cardText(), [{}, { unversioned: second }]).counts).toMatchObject({
    breaking: 0,
    risky: 0,
  });
  expect(
    placedDiff(cardText(), cardText(), [{}, { unversioned: { status: 400, headers: {} } }]).clientsLost,
  ).not.toEqual([]);
});

test("a change in both served cards is listed once, and one in a single card is kept", () => {
  const [tides, winds, waves] = ["tides", "winds", "waves"].map((id) => skill({ id, name: id }));
  const served = (skills) => ({ unversioned: { status: 200, headers: {}, differingText: olderCardText({ skills }) } });
  const { changes } = placedDiff(cardText({ skills: [tides, winds] }), cardText({ skills: [tides] }), [
    served([tides, waves, winds]),
    served([tides]),
  ]);
  expect(changes.filter(({ kind }) => kind === "skill-removed").map(({ message }) => message)).toEqual([
    expect.stringMatching(/^The skill "winds"/),
    expect.stringMatching(/^Without A2A-Version: The skill "waves"/),
  ]);
});

test("an address that is written twice is a risk", () => {
  const twice = cardText().replace(
    "{",
    `{"supportedInterfaces": ${JSON.stringify(serving({ url: ELSEWHERE }).supportedInterfaces)},`,
  );
  expect(diff(cardText(), twice).changes.map(({ kind }) => kind)).toContain("value-changed");
});
