import { expect, test } from "vitest";
import { candidatesFor, credentialsForOrigin, parseAddress } from "./address.ts";

const tried = (typed) => candidatesFor(parseAddress(typed)).map(({ url }) => url.href);

test.each([
  [" agent.example.com ", "https://agent.example.com/"],
  ["agent.example.com:8443/a", "https://agent.example.com:8443/a"],
  ["agent.example.com:80", "http://agent.example.com/"],
  ["localhost:9999", "http://localhost:9999/"],
  ["localhost:443", "https://localhost/"],
  ["[::1]:9999", "http://[::1]:9999/"],
  ["HTTP://agent.example.com/a#top", "http://agent.example.com/a"],
])("%s means %s", (typed, href) => expect(parseAddress(typed).href).toBe(href));

test.each(["", "two words", "ftp://example.com", "javascript:alert(1)", "http://"])("%j is refused", (typed) => {
  expect(() => parseAddress(typed)).toThrow(/not an address|https or http/);
});

test.each(["https://example.com/a/b", "https://example.com/a/b/"])(
  "%s is tried at its path, then its host",
  (typed) => {
    expect(tried(typed)).toEqual([
      "https://example.com/a/b/.well-known/agent-card.json",
      "https://example.com/.well-known/agent-card.json",
      "https://example.com/a/b/.well-known/agent.json",
      "https://example.com/.well-known/agent.json",
      "https://example.com/a/b/v1/card",
      typed,
      "https://example.com/a/b/agentCard/v1.0",
      "https://example.com/.well-known/b/agent-card.json",
    ]);
  },
);

test("a card's own address is fetched unchanged", () => {
  expect(tried("https://example.com/a/card.json?v=2")).toEqual(["https://example.com/a/card.json?v=2"]);
  expect(tried("https://example.com/agents/7/card")[0]).toBe("https://example.com/agents/7/card");
});

test("a login in the address becomes a header for that origin", () => {
  expect(credentialsForOrigin(parseAddress("https://me:pä%40ss@example.com/a"), ["X-Key:  k ", ""])).toEqual({
    origin: "https://example.com",
    headers: { "x-key": "k", authorization: `Basic ${Buffer.from("me:pä@ss").toString("base64")}` },
  });
});
