import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readListing } from "../src/core/text/entries.ts";
import { signInSavedPage } from "../src/core/text/sign-of-more.ts";
import { CARD, CARD_0_3, FAULTY_CARD, pretty } from "./support/cards.ts";
import { cardlens, checkJson } from "./support/command.ts";
import { json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const CARDS = [CARD, CARD_0_3, FAULTY_CARD];
const from = (start = 0) => CARDS.slice(Number(start), Number(start) + 2);
const FIRST = from();

/** `page` gives the body for a query, or a list of the body and the headers. */
async function run(page, ...flags) {
  const registry = await running(startMock());
  registry.routes["/agents"] = (request, response) => {
    const answer = page(Object.fromEntries(new URL(request.url, registry.url).searchParams));
    (answer ? json(...(Array.isArray(answer) ? answer : [answer])) : reply(400))(request, response);
  };
  const { code, results } = await checkJson(["--each", ...flags, `${registry.url}/agents`]);
  return [code, ...results.map(({ valid, message }) => valid ?? message)];
}

test.each([
  ["an offset", ({ offset = 0 }) => ({ agents: from(offset), total: 3, offset: Number(offset) })],
  ["a total alone", ({ offset = 0 }) => ({ agents: from(offset), total: "3" })],
  ["a number", ({ page = 1 }) => ({ agents: from(2 * page - 2), meta: { page: +page, per_page: 2, total: 3 } })],
  [
    "a number in an envelope",
    ({ page = 1 }) => ({ data: { agents: from(2 * page - 2), page: +page, total: 3, hasMore: page < 2 } }),
  ],
  [
    "Spring's fields",
    ({ page = 0 }) => ({
      content: from(2 * page),
      pageable: { pageNumber: +page, pageSize: 2, offset: 2 * page, paged: true, sort: { sorted: false } },
      number: +page,
      size: 2,
      totalElements: 3,
      totalPages: 2,
      first: page < 1,
      last: page > 0,
      empty: false,
    }),
  ],
  [
    "a token, to an empty page",
    ({ pageToken = 0 }) => ({ agents: from(pageToken), nextPageToken: pageToken < 4 ? `${+pageToken + 2}` : "" }),
  ],
  ["a page that is full", ({ page = 1 }) => ({ agents: from(2 * page - 2), page: +page, limit: 2 })],
  [
    "JSON in a header",
    ({ page = 1 }) => [from(2 * page - 2), { "x-pagination": `{"page": ${page}, "totalCount": 3}` }],
  ],
  ["a page's number alone", ({ page = 1 }) => ({ agents: from(2 * page - 2), page: +page })],
  ["a size alone", ({ offset }) => ({ agents: from(offset), limit: 2 })],
  [
    "a total of the page",
    ({ offset = 0 }) => ({ agents: from(offset), total: from(offset).length, offset: +offset, limit: 2 }),
  ],
  ["a bare cursor", ({ cursor }) => ({ agents: from(cursor ? 2 : 0), cursor: cursor ? null : "c2" })],
  [
    "a bookmark that never ends",
    ({ bookmark = "b0" }) => ({ docs: from(bookmark[1]), bookmark: `b${Math.min(+bookmark[1] + 2, 3)}` }),
  ],
  [
    "GraphQL's page info",
    ({ after }) => ({
      data: {
        agents: {
          edges: from(after ? 2 : 0).map((node) => ({ cursor: "x", node })),
          pageInfo: { hasNextPage: !after, hasPreviousPage: !!after, startCursor: "s", endCursor: after ? "e3" : "e2" },
        },
      },
    }),
  ],
  ["a link", ({ at }) => ({ agents: from(at), links: { next: at ? null : "?at=2" } })],
  ["a list of links", ({ at }) => ({ agents: from(at), links: [{ rel: at ? "prev" : "next", href: "?at=2" }] })],
  ["a Link header", ({ at }) => [from(at), at ? {} : { link: '</agents?at=2>; rel="next"' }]],
  ["a total in a header", ({ offset }) => [from(offset), { "x-total-count": "3" }]],
  ["a page in a header", ({ page = 1 }) => [from(2 * page - 2), { "x-next-page": page < 2 ? "2" : "" }]],
])("pages are followed by %s", async (_how, page) => expect(await run(page)).toEqual([1, true, true, false]));

describe("a listing that cannot be followed fails the run, and names what suggested more", () => {
  test.each([
    [/`next` is "http:.*another origin/, { agents: FIRST, next: "http://localhost:1/agents" }],
    [/`total` is 3.*the same page again/, { agents: FIRST, total: 3, offset: 0 }],
    [/`hasMore` is true.*how to ask/, { agents: FIRST, hasMore: true }],
    [/`count` is 3/, { agents: FIRST, count: 3 }],
    [/`hits.found` is 40/, { hits: { found: 40, agents: { a: CARD, b: CARD_0_3 } } }],
    [/`remaining` is 1/, { agents: FIRST, remaining: 1 }],
    [/`summary` is "Showing 2 of 3"/, { agents: FIRST, summary: "Showing 2 of 3" }],
    [/`status` is "partial"/, { agents: FIRST, status: "partial" }],
    [/`next_updated_at` is/, { agents: FIRST, next_updated_at: "2026-01-01T00:00:00Z" }],
    [/`pages` is 2/, { agents: FIRST, pages: 2 }],
    [/`done` is false/, { agents: FIRST, done: false }],
    [/`weiter` is true/, { agents: FIRST, weiter: true }],
    [/`resume` is "abc"/, { agents: FIRST, resume: "abc" }],
    [/`_scroll_id` is "abc"/, { agents: FIRST, total: 2, _scroll_id: "abc" }],
    [/`LastEvaluatedKey.id` is "b"/, { Items: FIRST, Count: 2, LastEvaluatedKey: { id: "b" } }],
    [/`total` is 9/, { agents: FIRST, total: 9, hasMore: false }],
    [/header `content-range` is "agents 0-1\/3"/, [FIRST, { "content-range": "agents 0-1/3" }]],
    [/header `x-ms-continuation` is "abc"/, [FIRST, { "x-ms-continuation": "abc" }]],
    [/header `x-matches` is 3/, [FIRST, { "x-matches": "3" }]],
  ])("%s", async (cause, page) => {
    expect(await run(() => page)).toEqual([2, true, true, expect.stringMatching(cause)]);
  });

  test("when there are too many values to read", () => {
    const listing = { agents: FIRST, others: Array.from({ length: 10_001 }, () => ({ title: "a" })) };
    expect(signInSavedPage(readListing(JSON.stringify(listing)).envelope)).toContain("too many to read is 1");
  });

  test("when the guessed request is refused", async () => {
    const results = await run(({ offset }) => !offset && { agents: FIRST, total: 3 });
    expect(results).toEqual([2, true, true, expect.stringMatching(/`total` is 3.*status 400/)]);
  });

  test("without the user's key", async () => {
    const results = await run(() => ({ agents: FIRST, resume: "k8f3a9c71zz" }), "--header", "X-Key: k8f3a9c71zz");
    expect(results.at(-1)).toContain('`resume` is "…"');
  });

  test("whatever the value is called", () => {
    const name = fc.stringMatching(/^zz[a-z]{1,8}$/);
    const value = fc.oneof(fc.integer({ min: 3 }), fc.boolean(), fc.stringMatching(/^[a-z][\w=-]{5,20}$/));
    fc.assert(
      fc.property(name, value, fc.boolean(), (key, each, isNested) => {
        const around = isNested ? { meta: { [key]: each } } : { [key]: each };
        expect(signInSavedPage(readListing(JSON.stringify({ agents: FIRST, ...around })).envelope)).toContain(key);
      }),
    );
  });
});

test.each([
  ["a total, a time and a version", { agents: FIRST, total: 2, generatedAt: 1767225600, schemaVersion: 3 }],
  ["a page size", { agents: FIRST, count: 2, page: 1, per_page: 50, limit: 50, pages: 1, totalSkills: 14 }],
  ["a full page and no other", { agents: FIRST, page: 1, limit: 2 }],
  ["GraphQL's last page", { data: { agents: { nodes: FIRST, pageInfo: { hasNextPage: false, endCursor: "c2" } } } }],
  ["a stated end and total", [{ agents: FIRST, total: 2, has_more: false }, { "x-node": "1054" }]],
  ["a stated end", { object: "list", data: FIRST, first_id: "a", last_id: "b", has_more: false }],
  ["no next page", { count: 2, next: null, previous: null, results: FIRST }],
  [
    "a description",
    {
      $schema: "https://registry.example.com/schema.json",
      success: true,
      name: "Harbours",
      about: "Agents of the coast",
      homepage: "https://registry.example.com",
      lastUpdated: "2026-01-01T00:00:00Z",
      publisher: { name: "Coast", verified: true, followers: 900 },
      agents: FIRST.map((card) => ({ id: 77, downloads: 900, verified: true, card })),
    },
  ],
  [
    "a host's headers",
    [
      FIRST,
      {
        age: "512",
        "accept-ranges": "bytes",
        "origin-agent-cluster": "?1",
        nel: '{"report_to":"cf-nel","max_age":604800}',
        etag: 'W/"5f-abc"',
        "cf-ray": "8c1f-AMS",
        "x-request-id": "9b2f",
        "x-ratelimit-remaining": "59",
        "x-powered-by": "Express",
        "x-cache": "HIT",
        "x-frame-options": "DENY",
        "x-envoy-upstream-service-time": "12",
        "x-goog-generation": "1767225600",
        "set-cookie": "id=1",
        "x-total-count": "2",
        link: '</agents?page=1>; rel="last"',
      },
    ],
  ],
])("a listing with %s is whole", async (_what, page) => expect(await run(() => page)).toEqual([0, true, true]));

test("a full page is whole when the next has null in place of its list", async () => {
  const page = ({ page = 1 }) => ({ agents: page < 2 ? FIRST : null, page: +page, limit: 2 });
  expect(await run(page)).toEqual([0, true, true]);
});

test("a full page is whole when the next leaves its list out", async () => {
  const page = ({ page = 1 }) => ({ ...(page < 2 && { agents: FIRST }), page: +page, limit: 2 });
  expect(await run(page)).toEqual([0, true, true]);
});

test.each([
  ["an error", { error: "Too many requests" }],
  ["an error beside a null list", { agents: null, error: "Too many requests" }],
  ["plain text", "Please sign in"],
  ["a null list and a greater total", { agents: null, page: 2, limit: 2, total: 3 }],
])("a full page is not whole when the next has %s", async (_what, next) => {
  const [code] = await run(({ page }) => (page ? next : { agents: FIRST, page: 1, limit: 2, total: 2 }));
  expect(code).not.toBe(0);
});

test("a page that a total promised must have a list", async () => {
  const page = ({ offset }) => (offset ? {} : { agents: FIRST, total: 3 });
  expect(await run(page)).toEqual([2, true, true, expect.stringContaining("holds no list")]);
});

test("a saved page says in its summary what suggests more", async () => {
  const input = pretty({ agents: FIRST, totalElements: 3 });
  const { stdout } = await cardlens(["check", "--each", "-"], { input });
  expect(stdout).toContain("one page of more, since `totalElements` is 3");
  const { summary } = JSON.parse((await cardlens(["check", "--each", "--format", "json", "-"], { input })).stdout);
  expect(summary).toMatchObject({ partial: ["-"], signsOfMore: { "-": "`totalElements` is 3" } });
});
