import { describe, expect, test } from "vitest";
import { CARD, CARD_0_3, cardText, olderCardText, pretty, summaryOf } from "../../../test/support/cards.ts";
import { check } from "../analyze.ts";
import { AUTHORIZATION_CODE, BEARER, CLIENT_CREDENTIALS, requiring, serving } from "../rules/samples.ts";
import { fix } from "./repair.ts";
import { upgrade } from "./upgrade.ts";

const notesOf = ({ notes }, kind) =>
  notes
    .filter((note) => note.kind === kind)
    .map(({ message }) => message)
    .join("\n");

describe("fix", () => {
  const faulty = {
    iconUrl: null,
    ...CARD,
    capabilities: { streaming: "true", pushNotifications: null },
    securitySchemes: { main: { type: "apiKey", in: "header", name: "K", "x-notes": { a: [1] } } },
    security: [{ main: [] }],
    supportsAuthenticatedExtendedCard: true,
    provider: null,
  };
  const mended = {
    ...CARD,
    capabilities: { streaming: true, extendedAgentCard: true },
    securitySchemes: { main: { apiKeySecurityScheme: { location: "header", name: "K", "x-notes": { a: [1] } } } },
    securityRequirements: [{ schemes: { main: { list: [] } } }],
  };

  test.each([
    ["two spaces", pretty],
    ["four spaces", (card) => `${JSON.stringify(card, null, 4)}\n`],
    ["tabs, CRLF and a BOM", (card) => `\ufeff${JSON.stringify(card, null, "\t").replaceAll("\n", "\r\n")}`],
    ["no white space", JSON.stringify],
  ])("writes in the text's own style: %s", (_style, write) => expect(fix(write(faulty)).text).toBe(write(mended)));

  test("leaves numbers and escapes as they were typed", () => {
    const odd = '"x-odd" : [1.10, 12345678901234567890, "\\u00e9"],';
    const text = cardText().replace("{", `{ ${odd}`);
    expect(fix(text.replace('"1.4.0"', "1.10")).text).toBe(text.replace("1.4.0", "1.10"));
  });

  test("works through layers of faults", () => {
    const python = cardText({ capabilities: { streaming: true }, icon_url: null })
      .replaceAll('"', "'")
      .replace("true", "True,")
      .replace("null", "None");
    expect(JSON.parse(fix(`\`\`\`json\n${python}\n\`\`\``).text)).toEqual({
      ...CARD,
      capabilities: { streaming: true },
    });
  });

  test.each([{ schemes: ["main"] }, { schemes: "main" }, { scheme: { main: {} } }, "main"])(
    "reads the requirement %j as it was meant, in both versions",
    (entry) => {
      const current = cardText({ ...requiring(BEARER), securityRequirements: [entry] });
      expect(summaryOf(check(current))).toEqual(["error requirement-shape /securityRequirements/0"]);
      expect(fix(current).text).toBe(cardText(requiring(BEARER)));
      const older = (security) => olderCardText({ securitySchemes: { main: { type: "mutualTLS" } }, security });
      expect(fix(older([entry])).text).toBe(older([{ main: [] }]));
    },
  );

  test("does not write JSONRPC when the card names another transport", () => {
    const text = olderCardText({ preferredTransport: undefined, transport: "HTTP+JSON" });
    expect(fix(text).text).toBe(text);
    expect(notesOf(upgrade(text), "todo")).toContain("JSONRPC, is assumed");
  });

  test("invents nothing, and loses no differing value", () => {
    const text = cardText({ description: undefined, ...serving({ url: "example.com/a2a" }) }).replace(
      "{",
      '{"name": "Other",',
    );
    expect(fix(text).text).toBe(text);
    expect(notesOf(fix(text), "todo").split("\n")).toHaveLength(3);
  });

  test("holds back only the fix that would make a valid card invalid", () => {
    const fixed = fix(cardText({ security: [{ gone: [] }], defaultInputModes: ["text"] }));
    expect(fixed.text).toBe(cardText({ security: [{ gone: [] }] }));
    expect(notesOf(fixed, "todo")).toContain("was left to you");
  });

  test("says when it voids a signature, and not when only the text around the values changes", () => {
    const signatures = [{ protected: "e30", signature: "AA" }];
    expect(notesOf(fix(cardText({ signatures, defaultInputModes: ["text"] })), "todo")).toContain("voids");
    expect(notesOf(fix(`// signed\n${cardText({ signatures })}`), "todo")).not.toContain("voids");
  });
});

describe("upgrade", () => {
  const { url } = CARD.supportedInterfaces[0];
  const upgraded = (text, options) => JSON.parse(upgrade(text, options).text);
  const versionsAfter = (text, options) =>
    upgraded(text, options).supportedInterfaces.map((entry) => entry.protocolVersion);
  const older = { url, preferredTransport: "JSONRPC", protocolVersion: "0.3.0" };

  test("turns the minimal 0.3 card into the minimal 1.0 one, text and all", () => {
    expect(upgrade(olderCardText(), { protocol: "1.0" }).text).toBe(cardText());
  });

  test.each([
    [olderCardText(), undefined, ["0.3"]],
    [olderCardText({ protocolVersion: "0.2.9" }), undefined, ["0.3"]],
    [olderCardText({ protocolVersion: "0.2.5" }), undefined, ["0.2"]],
    [olderCardText({ protocolVersion: "0.2.5" }), "0.3", ["0.3"]],
    [olderCardText({ protocolVersion: "1.0.0" }), undefined, ["1.0"]],
    [cardText(older), undefined, ["1.0", "0.3"]],
    [cardText(older), "1.0", ["1.0"]],
    [cardText({ url }), undefined, ["1.0"]],
    [cardText({ ...older, ...serving({}, { protocolVersion: "0.3" }) }), "1.0", ["1.0", "0.3"]],
    [cardText(serving({ protocolVersion: "0.3" })), "1.0", ["1.0"]],
    [cardText(), "0.3", ["1.0"]],
    [
      cardText({ ...serving({ protocolVersion: undefined }), protocolVersions: ["1.0", "0.3"] }),
      undefined,
      ["1.0", "0.3"],
    ],
  ])("card %# with the protocol %s gets the versions %j", (text, protocol, versions) => {
    expect(versionsAfter(text, { protocol })).toEqual(versions);
    expect(Object.keys(upgraded(text, { protocol })).sort()).toEqual(Object.keys(CARD).sort());
  });

  test("a 0.1 card keeps its bearer token, and what cannot be carried over is listed without its secret", () => {
    const authentication = { schemes: ["Bearer", "OAuth2"], credentials: "hunter2" };
    const result = upgrade(
      pretty({
        name: "A",
        url,
        version: "1",
        capabilities: { stateTransitionHistory: true },
        skills: [{ id: "a", name: "A" }],
        authentication,
      }),
    );
    expect(JSON.parse(result.text)).toMatchObject({
      supportedInterfaces: [{ protocolVersion: "0.1" }],
      securityRequirements: [{ schemes: { bearer: { list: [] } } }],
      defaultInputModes: ["text/plain"],
    });
    expect(notesOf(result, "dropped")).toMatch(/stateTransitionHistory[^]*OAuth2.*authentication\.credentials/);
    expect(notesOf(result, "todo")).toMatch(/`description` is missing[^]*`skills\[0]\.tags` is missing/);
    expect(JSON.stringify(result.notes)).not.toContain("hunter2");
  });

  test("a requirement is split only over the flows that offer its scopes, and says so", () => {
    const flows = {
      clientCredentials: CLIENT_CREDENTIALS,
      authorizationCode: { ...AUTHORIZATION_CODE, scopes: { read: "", write: "" } },
    };
    const result = upgrade(
      olderCardText({
        securitySchemes: { o: { type: "oauth2", flows } },
        security: [{ o: ["read"] }, { o: ["write"] }],
      }),
    );
    expect(JSON.parse(result.text).securityRequirements.map(({ schemes }) => Object.keys(schemes)[0])).toEqual([
      "o",
      "o_authorizationCode",
      "o_authorizationCode",
    ]);
    expect(notesOf(result, "dropped")).toContain('leave out "o"');
    expect(summaryOf(result.result)).toEqual([]);
  });

  test("names the clients that lose the card, and the ways out", () => {
    const todos = notesOf(upgrade(olderCardText()), "todo");
    expect(todos).toMatch(/JS 0\.3.* could use the old card/);
    expect(todos).toMatch(/Python 0\.3.* could use the old card/);
    expect(todos).toMatch(/`--protocol 1\.0`.*convert --to both/);
    const current = notesOf(upgrade(olderCardText(), { protocol: "1.0" }), "todo");
    expect(current).toContain("convert --to both");
    expect(current).not.toContain("--protocol");
  });

  test("merges a repeat of the main endpoint, and keeps the flag that 0.3 clients read", () => {
    const additionalInterfaces = [{ url, transport: "JSONRPC", note: "main" }];
    const text = olderCardText({
      additionalInterfaces,
      supportsAuthenticatedExtendedCard: true,
      capabilities: { extendedAgentCard: false },
    });
    expect(upgraded(text)).toMatchObject({
      supportedInterfaces: [{ note: "main" }],
      capabilities: { extendedAgentCard: true },
    });
  });

  test("unknown fields come along, and junk is listed as dropped", () => {
    const result = upgrade(
      olderCardText({ vendor: 1, additionalInterfaces: [{ url, transport: "GRPC", region: "eu" }, "junk"] }),
    );
    expect(JSON.parse(result.text)).toMatchObject({ vendor: 1, supportedInterfaces: [{}, { region: "eu" }] });
    expect(notesOf(result, "dropped")).toContain("junk");
  });
});

test("lists too long for a call's arguments are checked and upgraded", () => {
  const many = Array.from({ length: 130_000 }, (_, index) => index);
  const scheme = { type: "mutualTLS", mtlsSecurityScheme: {}, ...Object.fromEntries(many.entries()) };
  expect(check(JSON.stringify({ ...CARD_0_3, securitySchemes: { scheme } })).valid).toBe(true);
  const skills = [{ ...CARD_0_3.skills[0], tags: many.map(String) }];
  expect(upgrade(JSON.stringify({ ...CARD_0_3, skills })).result).toMatchObject({ valid: true, layout: "1.0" });
});

describe("a card that both demands sign-in and does not", () => {
  const demanding = { securitySchemes: { main: { type: "mutualTLS" } }, security: [{ main: [] }] };

  test.each([
    ["in its two halves", olderCardText({ ...demanding, ...serving({}), securityRequirements: [{}] })],
    ["under a repeated key", olderCardText(demanding).replace(/}$/, ',"security": []}')],
  ])("%s is not upgraded to an open one", (_name, text) => {
    const upgraded = upgrade(text);
    expect(upgraded.isComplete).toBe(false);
    expect(upgraded.text).toContain('"security"');
  });

  test("in a stray list keeps its own, and lists the other", () => {
    const upgraded = upgrade(olderCardText({ ...demanding, securityRequirements: [{}] }));
    expect(JSON.parse(upgraded.text).securityRequirements).toEqual([{ schemes: { main: { list: [] } } }]);
    expect(notesOf(upgraded, "dropped")).toContain("`[ {} ]`");
  });
});
