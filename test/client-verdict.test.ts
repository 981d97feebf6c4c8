import { describe, expect, test } from "vitest";
import { describeReason, groupClients } from "../src/core/clients/describe.ts";
import { CLIENTS } from "../src/core/clients/index.ts";
import { check } from "../src/core/index.ts";
import { toneOf, verdictOf } from "../src/core/report/verdict.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { cardText, olderCardText } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { FOR_NOBODY, SKIPPED_SECURITY } from "./support/standing-cards.ts";

test("only a valid card that some client can use is good news", () => {
  const reports = [cardText(), FOR_NOBODY, "{"].map((text) => check(text));
  expect(reports.map(toneOf)).toEqual(["good", "warning", "error"]);
  expect(verdictOf(reports[1]).join(" · ")).toMatch(/^Valid .* no official client can use it$/);
});

test("clients with one reason form one group", () => {
  const groups = groupClients(check("{").clients);
  expect(groups.map((group) => group.length)).toEqual([CLIENTS.length]);
});

test("a reason says whose fault it is, and what to do", () => {
  const reason = { message: "It throws.", sdkFault: { issue: "https://example.com/1" }, remedy: "Wait." };
  expect(describeReason(reason)).toBe("It throws. The SDK is at fault (https://example.com/1). Wait.");
});

test("a required client must use the card and keep its sign-in", () => {
  expect(check(cardText(), { require: ["js-1", "python-1"] }).unmet).toBeUndefined();
  const report = check(SKIPPED_SECURITY, { require: ["js-0.3", "js-1", "js-1"] });
  const { line } = report.findings.find(({ pointer }) => pointer === "/security");
  expect(report.unmet).toMatchObject([
    { client: "js-1", line, message: expect.stringContaining("loses the card's sign-in") },
    { client: "js-0.3", message: expect.stringContaining("cannot use the card") },
  ]);
});

describe("the command", () => {
  const cwd = folderWith({ "new.json": cardText(), "old.json": olderCardText(), "nobody.json": FOR_NOBODY });
  const run = (...args) => cardlens(args, { cwd });

  test("groups the clients of one card, and passes when the required ones can use it", async () => {
    const { code, stdout } = await run("check", "--require", "js-1,python-1", "new.json");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^ +yes +JS 1\.x, Python 1\.x/m);
    const { stdout: onAll } = await run("check", "new.json");
    for (const { release } of CLIENTS) expect(onAll).toContain(release);
  });

  test("names an older release that fails on the card", async () => {
    const { stdout } = await cardlens(["check", "card.json"], {
      cwd: folderWith({ "card.json": cardText(requiring(BEARER)) }),
    });
    expect(stdout).toMatch(/^ +Go: Releases before 2\.6\.0/m);
  });

  test("gives each of many cards one line", async () => {
    const { code, stdout } = await run("check", ".");
    expect(code).toBe(0);
    expect(stdout.match(/^ {2}Clients · /gm)).toHaveLength(3);
    expect(stdout).toMatch(/nobody\.json: Valid .* no official client can use it/);
  });

  test.each(["compact", "json", "github", "sarif"])("says in %s which required client fails", async (format) => {
    const { code, stdout } = await run("check", "--format", format, "--require", "js-1,js-0.3", "new.json");
    expect(code).toBe(1);
    expect(stdout).toMatch(/JS 0\.3 is required, and cannot use the card\. \w/);
    expect(stdout).not.toContain("JS 1.x is required");
  });

  test("lists the ids when one is unknown", async () => {
    const { code, stderr } = await run("check", "--require", "cobol", "new.json");
    expect(code).toBe(2);
    expect(stderr).toContain(CLIENTS.map(({ id }) => id).join(", "));
  });

  test("says who can use an upgraded card", async () => {
    expect((await run("upgrade", "old.json")).stderr).toMatch(/^Clients · .*no: JS 1\.x/m);
  });
});
