import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePermalink, encodePermalink, permalinkFragmentOf } from "./permalink.ts";

const linkOf = (bytes) => `v=1&card=${deflateSync(bytes).toString("base64url")}`;

test("a link keeps any text exactly", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), fc.constantFrom("", "\ufeff", "\r\n"), async (text, start) => {
      expect((await decodePermalink(await encodePermalink({ text: start + text }))).text).toBe(start + text);
    }),
  );
});

test("format 1 is zlib in base64url, with its parameters in any order", async () => {
  const card = new URLSearchParams(await encodePermalink({ text: "é" })).get("card");
  expect(inflateSync(Buffer.from(card, "base64url")).toString()).toBe("é");
  // Written out, so that a change of format cannot pass by changing both sides.
  expect(await decodePermalink("v=1&card=eJyrrgUAAXUA-Q&spec=0.3&url=localhost%3A9999")).toEqual({
    text: "{}",
    spec: "0.3",
    url: "localhost:9999",
  });
});

test.each(["https://me:secret@example.com/a?key=secret#secret", "me:secret@example.com/a?key=secret"])(
  "the address %s loses its login and query",
  async (url) => {
    const link = await decodePermalink(await encodePermalink({ text: "{}", url }));
    expect(link.url).toMatch(/^(https:\/\/)?example\.com\/a$/);
  },
);

test("a link that was cut anywhere is still taken for a link, and says that it was cut", async () => {
  const links = fc.record(
    { text: fc.string({ unit: "binary" }), spec: fc.constantFrom("1.0", "0.3"), url: fc.domain() },
    { requiredKeys: ["text"] },
  );
  await fc.assert(
    fc.asyncProperty(links, async (contents) => {
      const link = await encodePermalink(contents);
      for (let end = 1; end < link.length; end++) {
        const cut = link.slice(0, end);
        expect(permalinkFragmentOf(`#${cut}`)).toBe(cut);
        await expect(decodePermalink(cut)).rejects.toThrow(/damaged or was cut/);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a link from a later format, or one that inflates past the limit, is refused by name", async () => {
  await expect(decodePermalink("v=2&card=abc")).rejects.toThrow(/newer Cardlens/);
  await expect(decodePermalink(linkOf(Buffer.alloc(50_000_000, " ")))).rejects.toThrow(/2 MiB/);
});

test("a link is recognised on any host, and a page's route is not one", () => {
  expect(permalinkFragmentOf("http://localhost:1/x#v=1&card=abc")).toBe("v=1&card=abc");
  expect(permalinkFragmentOf("https://example.com/#/fields/1.0")).toBeUndefined();
});

test.each([".", ")", ").", "%3E,", "!"])("a link that a sentence ends with %s opens", async (end) => {
  expect(await decodePermalink((await encodePermalink({ text: "tides" })) + end)).toMatchObject({ text: "tides" });
});
