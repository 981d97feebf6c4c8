import { expect, test } from "vitest";
import { check, fix } from "../src/core/index.ts";
import { CARD, pretty } from "./support/cards.ts";

const card = {
  ...CARD,
  description: 'Gives a harbour\'s "tides" {daily}\nand their heights.',
  capabilities: { streaming: false },
};
const json = JSON.stringify(card);
const described = (literal) => pretty(card).replace(JSON.stringify(card.description), () => literal);
const singleQuoted = (text) => `'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
const python = json.replace(/"(\\.|[^"])*"/g, (text) => singleQuoted(JSON.parse(text))).replace("false", "False");
const script = python.replace(/'(\w+)':/g, "$1: ").replace("False", "false");
const head = (status = "200 OK") => `HTTP/1.1 ${status}\r\nnel: {"report_to":"edge"}\r\n\r\n`;
const fence = "```";

test.each([
  [
    "a prompt",
    `(.venv) me@box:~$ curl -i localhost:9999\n${head()}${json}\n`,
    /shell prompt and HTTP response headers/,
  ],
  ["prompts on both sides", `[me@box ~]$ curl localhost\n${json}[me@box ~]$ `, /shell prompt/],
  [
    "curl -v",
    `*   Trying 127.0.0.1:80...\n< HTTP/1.1 200 OK\n<\n{ [123 bytes data]\n${json}* Connection #0 left intact`,
    /curl -v/,
  ],
  ["the end of curl -v", `{ [123 bytes data]\n${json}\n* Connection #0 left intact`, /curl -v/],
  ["prose", `Here's {my card}, it's {note: that's all} ${json} and that's {it}.`, /other text/],
  ["prose and a fence", `It's this:\n${fence}json\n${pretty(card)}\n${fence}\nIsn't it?`, /fence/],
  ["Python", `AGENT_CARD = ${python}\n`, /program code/],
  ["JavaScript", `export default ${script};\n`, /program code/],
  [
    "TypeScript",
    `const card: { name: string, skills: Skill[] } = ${script.replace("'JSONRPC'", "$& as const")} as const;`,
    /code/,
  ],
  ["a call", `serve({ port: 80, card: ${script} });`, /other text/],
  ["a log line", `2026-01-05 10:00:00 INFO [main] card=${json} took=3ms`, /log line/],
  ["a log line's string", `INFO msg=${JSON.stringify(`got ${pretty(card)} in 3ms`)}`, /escaped inside a string/],
  ["a JSON log line", JSON.stringify({ level: "info", msg: `got ${json}` }), /escaped inside a string/],
  ["a string in a string", `INFO ${JSON.stringify(JSON.stringify({ body: json }))}`, /escaped inside a string/],
  ["Python's bytes", `b${singleQuoted(pretty(card))}`, /escaped inside a string/],
  ["a second card", `${json}\n${JSON.stringify(CARD)}`, /second JSON document/],
])("a card with %s is found, and keeping only it is a suggestion", (_, text, cause) => {
  expect(check(text).findings).toMatchObject([{ message: expect.stringMatching(cause), fix: { safe: false } }]);
  expect(fix(text).text).toBe(text);
  const repaired = fix(text, { suggested: true });
  expect(JSON.parse(repaired.text)).toEqual(card);
  expect(repaired.notes.map(({ message }) => message).join()).toMatch(/That drops `.+`/);
});

test.each([
  ["headers", head() + json],
  ["headers around a wrapper", `${head()}{"card":${json}}`],
  ["a fence with a title", `${fence}json title="agent-card.json"\n${json}\n${fence}\n`],
  ["a fence around Python", `${fence}python\n${python}\n${fence}`],
  ["comments", `// Isn't {this} it?\n${json} /* yes */`],
  ["pprint's pieces", python.replace("and their ", "and '\n    'their '\n    '")],
  ["parentheses", described(`(\n"Gives a harbour's " '"tides" {daily}\\n'\n"and their heights."\n)`)],
  ["a sum of strings", described(`"Gives a harbour's " +\n'"tides" {daily}\\nand their heights.'`)],
  ["a template string", described(`\`${card.description}\``)],
  ["triple quotes", described(`"""${card.description}"""`)],
])("a card with %s is repaired safely", (_, text) => {
  expect(check(text).findings).toHaveLength(1);
  expect(JSON.parse(fix(text).text)).toEqual(card);
});

test.each([
  [`${head("502 Bad Gateway")}<html>Sorry</html>`, /502 Bad Gateway/],
  [`$ curl -i localhost\n${head("302 Found")}${head("404 Not Found")}{"detail":"Not Found"}`, /404 Not Found/],
  ["<html><head><title>503 Service Unavailable</title></head></html>", /HTML.*503/],
  ["curl: (22) The requested URL returned error: 401", /401/],
  ['<html><script>{"name":"Shop","url":"/","description":"Hats"}</script></html>', /HTML page/],
  ['{"name": "Tides",\n  ...\n}', /shortened/],
  ['{"name": "Tides", "skills": […]}', /shortened/],
  ['{"name": "Tides"\n"skills": []}', /comma is missing/],
  ['{"name": "Tides", "skills": [{"tags": ["a"\n"b"]}]}', /comma is missing/],
  ['{"name": "Tides", "skills": ["id": "a"}], "version": "1"}', /not valid JSON/],
])("%j has its cause named, and no fix", (text, cause) => {
  const { findings } = check(text);
  expect(findings).toMatchObject([{ message: expect.stringMatching(cause) }]);
  expect(findings[0].fix).toBeUndefined();
});

// A search that went back over the text would never finish these.
test.each(["{", "{a:[]", '"', "'{\\", "{/*", "\n"])("2 MB of %j gets one finding", (unit) => {
  expect(check(`x ${unit.repeat(2_000_000 / unit.length)}`).findings).toHaveLength(1);
});
