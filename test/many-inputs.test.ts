import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { CARD, cardText, olderCardText } from "./support/cards.ts";
import { cardlens, checkJson, folderWith, withCores } from "./support/command.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

test("a folder check skips what is not a regular file, and reports a broken link", async () => {
  const cwd = folderWith({ "card.json": cardText(), ".hidden/card.json": cardText() });
  execFileSync("mkfifo", ["pipe.json"], { cwd });
  const socket = createServer().listen(join(cwd, "socket.json"));
  onTestFinished(() => void socket.close());
  await once(socket, "listening");
  const targets = {
    card: "card.json",
    device: "/dev/null",
    folder: ".hidden",
    pipe: "pipe.json",
    socket: "socket.json",
  };
  for (const [name, target] of Object.entries({ ...targets, nothing: "gone" }))
    symlinkSync(target, join(cwd, `to-${name}.json`));

  const { results } = await checkJson(["."], { cwd });
  expect(results.map(({ source, status }) => [source, status])).toEqual([
    ["card.json", "checked"],
    ["to-card.json", "checked"],
    ["to-nothing.json", "unreadable"],
  ]);
});

describe("thousands of files", () => {
  // The long runs of clean cards give batches with nothing to print in SARIF.
  const faulty = [cardText({ version: 2 }), olderCardText(), "{", cardText({ defaultInputModes: ["text"] })];
  const textOf = (index) => (index % 500 > 400 ? faulty[index % faulty.length] : cardText());
  const cwd = folderWith(
    Object.fromEntries(Array.from({ length: 1010 }, (_, index) => [`cards/${10_000 + index}.json`, textOf(index)])),
  );
  afterAll(() => rmSync(cwd, { recursive: true }));

  test.each(["text", "json", "sarif", "github", "markdown"])(
    "give the same %s report on two cores as on one",
    async (format) => {
      const args = ["check", "--format", format, "--ignore", "recommended-field", "cards", "gone.json", "-", "cards"];
      const run = (cores) => cardlens(args, { cwd, input: faulty[0], env: { ...withCores(cores), FORCE_COLOR: "1" } });
      const [alone, pooled] = await Promise.all([run(1), run(2)]);
      expect([alone.stderr, pooled.stderr]).toEqual(["", "thread\nthread\n"]);
      expect([alone.code, pooled.code]).toEqual([2, 2]);
      expect(pooled.stdout).toContain("cards/10996.json");
      expect(pooled.stdout.split("\n")).toEqual(alone.stdout.split("\n"));
      if (format === "json") expect(JSON.parse(pooled.stdout).results).toHaveLength(2022);
      if (format === "sarif")
        expect(JSON.parse(pooled.stdout).runs[0].invocations[0].toolExecutionNotifications).toHaveLength(1);
    },
  );

  test("a few inputs start no thread", async () => {
    const args = ["check", "cards/10000.json", "cards/10001.json"];
    expect(await cardlens(args, { cwd, env: withCores(2) })).toMatchObject({ code: 0, stderr: "" });
  });

  test.each([[[]], [["cards", "cards"]]])("addresses after %j are fetched six at a time, in order", async (folders) => {
    const waiting = new Map();
    const answered = new Set();
    const waves = [];
    function answerWave() {
      waves.push(waiting.size);
      for (const [url, answer] of [...waiting].reverse()) {
        answered.add(url);
        answer();
      }
      waiting.clear();
    }
    function hold(request, response) {
      const answer = () => json(CARD)(request, response);
      if (!/^\/\d+\.json$/.test(request.url) || answered.has(request.url)) return answer();
      // The pause gives a seventh request the time to arrive.
      if (waiting.set(request.url, answer).size === 6) setTimeout(answerWave, 200);
    }
    const agent = await running(startMock({ "*": hold }));
    const addresses = Array.from({ length: 12 }, (_, index) => `${agent.url}/${index}.json`);
    const { results } = await checkJson([...folders, ...addresses], { cwd, env: withCores(2) });
    expect(results.slice(-12).map(({ source }) => source)).toEqual(addresses);
    expect(waves).toEqual([6, 6]);
  });
});
