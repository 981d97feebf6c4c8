import { encodePermalink } from "../src/core/share/permalink.ts";
import { cardText } from "../test/support/cards.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const HOSTILE = JSON.stringify({ ...JSON.parse(cardText()), skills: Array.from({ length: 600_000 }, () => ({})) });

/** Serves the real analysis worker, with a hook that sees the text of each check before the worker does. */
async function hookWorker(page, hook) {
  await page.route(/analysis\.worker/, async (route) => {
    const response = await route.fetch();
    const listener = `addEventListener("message", ({ data }) => data.path[0] === "analyze" && (${hook})(data.argumentList[0].value));`;
    await route.fulfill({ response, body: listener + (await response.text()) });
  });
}

function neverEndsOnStuck(text) {
  console.log(`started ${JSON.parse(text).name}`);
  while (text.includes("Stuck"));
}

test("a hostile link leaves the tab usable, on the next visit too", async ({ reader, page }) => {
  const fragment = await encodePermalink({ text: HOSTILE });
  expect(fragment.length).toBeLessThan(4000);
  await reader.open(`${reader.url}#${fragment}`);
  await expect(reader.verdict).toHaveText(/^Invalid .* more than 10,000 faults/, { timeout: 60_000 });
  await expect(reader.panel).toContainText("more than 10,000 faults");
  await expect(reader.panel).toContainText("counted and not listed");
  for (const tab of ["Card", "Connection", "Signatures", "Clients"]) await reader.show(tab);
  await expect(reader.panel).toContainText("Official clients");
  await expect.poll(() => reader.stored().then(({ length }) => length)).toBe(1);

  await page.goto("about:blank");
  await page.goto(reader.url);
  await expect(reader.verdict).toHaveText(/^Checking…/);
  await reader.openExample("0.3 card");
  await expect(reader.verdict).toHaveText(/^Valid A2A 0\.3/);
});

test("until the editor has loaded, a long text is shown in part and cannot be changed", async ({ reader, page }) => {
  const text = cardText() + "\n".repeat(1_000_000);
  await reader.skipMonaco();
  await page.goto(`${reader.url}#${await encodePermalink({ text })}`);
  await expect(reader.verdict).toHaveText(/^Valid/);
  const area = page.getByRole("textbox", { name: "Card JSON" });
  await expect(area).toHaveValue(/The rest shows once the editor has loaded\.$/);
  await expect(area).not.toBeEditable();
  expect((await reader.text()).length).toBe(text.length);
});

test("a check that never ends shows no old verdict, and gives way to newer text", async ({ reader, page }) => {
  const started = [];
  page.on("console", (message) => started.push(message.text()));
  await hookWorker(page, neverEndsOnStuck);
  await reader.openCard(cardText({ name: "Sound" }));
  await expect(reader.verdict).toHaveText(/^Valid/);
  const [first] = page.workers().filter((worker) => worker.url().includes("analysis"));

  await reader.paste(cardText({ name: "Stuck" }));
  await expect(reader.verdict).toHaveText(/^Checking…/);
  await reader.paste(cardText({ name: "Newest", version: 14 }));
  await expect(reader.verdict).toHaveText(/^Invalid A2A 1\.0 · 1 error/);
  await expect.poll(() => page.workers().includes(first)).toBe(false);
  expect(started).toContain("started Newest");
});

firstVisit("texts that are overtaken while they wait are never checked", async ({ reader, page }) => {
  const started = [];
  page.on("console", (message) => message.text().startsWith("started") && started.push(message.text()));
  await hookWorker(page, neverEndsOnStuck);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/analysis\.worker/, (route) => released.then(() => route.fallback()));
  await page.goto(reader.url, { waitUntil: "commit" });
  await reader.lines.waitFor();
  for (const name of ["First", "Second", "Last"]) await reader.paste(cardText({ name }));
  expect(await reader.text()).toContain("Last");
  release();
  await expect(reader.verdict).toHaveText(/^Valid/);
  expect(started).toEqual(["started Last"]);
});

test("a crashed worker says so in place of the last verdict, and the next edit recovers", async ({ reader, page }) => {
  await hookWorker(page, (text) => {
    if (text.includes("Crash")) throw new Error("crashed on purpose");
  });
  page.removeAllListeners("pageerror");
  await reader.openCard(cardText());
  await expect(reader.verdict).toHaveText(/^Valid/);
  await page
    .workers()
    .find((worker) => worker.url().includes("analysis"))
    .evaluate(() => {
      self.postMessage = () => {};
    });
  await reader.paste(cardText({ name: "Crash" }));
  await expect(reader.verdict).toHaveText(/^Not checked A background worker stopped/);
  await expect(reader.panel).toBeEmpty();
  await reader.paste(cardText());
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("a card with nothing to mend loads no worker for repairs or signatures", async ({ reader, page }) => {
  await reader.openCard(cardText());
  await expect(reader.verdict).toHaveText(/^Valid/);
  const names = () => page.workers().map((worker) => /(\w+)\.worker/.exec(worker.url())[1]);
  await expect.poll(() => names().sort()).toEqual(["analysis", "assistance"]);
  await reader.paste(cardText({ capabilities: { streaming: "true" } }));
  await expect.poll(names).toContain("repair");
});
