// The built page in Chromium, served by the built command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page, type Request } from "@playwright/test";
import { findBrowser } from "../scripts/find-browser.js";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { LARGE, SMALL } from "./cards.ts";
import { atMost, type Figure, median, percentile, ratio } from "./measure.ts";

const LOADS = 15;
const KEYSTROKES = 60;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Runs in the page. Each mark is set once a frame with that element has been painted. */
const WATCH_LOAD = `
  for (const [name, selector] of [["verdict", "[id^=chip-]"], ["editor", ".view-line"]]) {
    const look = () => document.querySelector(selector) ? setTimeout(() => performance.mark(name)) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }`;

/** Runs in the page. It times each key until a frame has been painted in which the probe's value differs. */
const watchKeys = (probe: string): string => `
  addEventListener("keydown", ({ timeStamp }) => {
    const before = ${probe};
    const look = () => ${probe} === before ? requestAnimationFrame(look) : setTimeout(() => performance.measure("key", { start: timeStamp }));
    requestAnimationFrame(look);
  }, true);`;

/** When the verdict and the editor showed, and the kilobytes loaded before and after the verdict. */
type Load = Record<"verdict" | "editor" | "early" | "late", number>;

async function coldLoad(browser: Browser, link: string): Promise<Load> {
  const page = await browser.newPage();
  // These include what workers load, which the page's own timeline leaves out.
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(WATCH_LOAD);
  await page.goto(link);
  await page.waitForFunction(() => performance.getEntriesByName("editor").length > 0);
  await page.waitForLoadState("networkidle");
  const [origin, verdict, editor] = await page.evaluate<[number, number, number]>(
    '[performance.timeOrigin, ...["verdict", "editor"].map((mark) => performance.getEntriesByName(mark)[0].startTime)]',
  );
  const arrivals = requests.map((request) => {
    const { startTime, responseEnd } = request.timing();
    return { url: request.url(), isEarly: startTime + responseEnd <= origin + verdict };
  });
  await page.close();

  const result = { verdict, editor, early: 0, late: 0 };
  // The worker's script is asked for twice, and comes from the cache the second time.
  for (const url of new Set(arrivals.map((arrival) => arrival.url))) {
    const isEarly = arrivals.some((arrival) => arrival.url === url && arrival.isEarly);
    result[isEarly ? "early" : "late"] += gzipSync(await (await fetch(url)).arrayBuffer()).length / 1000;
  }
  return result;
}

/** Types an x after the first `true` and deletes it again, so that the card turns broken and sound in turn. */
async function typingDelays(page: Page, link: string, probe: string): Promise<number[]> {
  await page.goto(link);
  await page.locator(".view-line").getByText("true", { exact: true }).first().dblclick();
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(2000);
  await page.evaluate(watchKeys(probe));
  for (let count = 1; count <= KEYSTROKES; count++) {
    await page.keyboard.press(count % 2 === 1 ? "x" : "Backspace");
    await page.waitForFunction((keys) => performance.getEntriesByName("key").length === keys, count);
    // Now and then a pause, in which the check of a long card starts.
    await page.waitForTimeout(count % 10 === 0 ? 400 : 80);
  }
  return page.evaluate(() => performance.getEntriesByName("key").map(({ duration }) => duration));
}

export async function benchPage(): Promise<Figure[]> {
  const server = spawn(process.execPath, ["dist/node/cardlens.js", "serve", "--port", "0"]);
  const url = /http\S+/.exec(String(await once(server.stdout, "data")))![0];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const [small, large] = await Promise.all(
    [SMALL, LARGE].map(async (text) => `${url}#${await encodePermalink({ text })}`),
  );
  const newPage = (): Promise<Page> => browser.newPage({ viewport: { width: 1360, height: 1000 } });
  try {
    const loads: Load[] = [];
    for (let count = 0; count < LOADS; count++) loads.push(await coldLoad(browser, small!));
    const middle = (key: keyof Load): number => median(loads.map((load) => load[key]));
    const markers = await typingDelays(await newPage(), small!, 'document.querySelectorAll(".squiggly-error").length');
    const letters = await typingDelays(
      await newPage(),
      large!,
      'document.querySelector(".view-lines").textContent.includes("truex")',
    );
    return [
      ratio("Permalink to verdict at 10 Mbit/s, against Monaco ready", middle("verdict"), middle("editor"), 0.5),
      atMost("Loaded before the verdict, gzip", middle("early"), 240, "KB"),
      atMost("Loaded for Monaco, gzip", middle("late"), 1100, "KB"),
      atMost("Keystroke to markers on 3 KB, p95", percentile(markers, 0.95), 100, "ms"),
      atMost("Keystroke to painted text on 1 MB, p95", percentile(letters, 0.95), 50, "ms"),
    ];
  } finally {
    await browser.close();
    server.kill();
  }
}
