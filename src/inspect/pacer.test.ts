import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "./pacer.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** The times at which so many requests, started together, reach a server that `isBusy` at some times. */
async function timesOf(requests, isBusy, retryAfter = null) {
  const pacer = new Pacer([100, 1000], () => 30_000 - Date.now());
  const times = [];
  async function attempt(mayRetry) {
    times.push(Date.now());
    await Promise.resolve();
    return isBusy() && mayRetry(retryAfter);
  }
  async function request() {
    while (await pacer.run(attempt));
  }
  await Promise.all([...Array.from({ length: requests }, request), vi.runAllTimersAsync()]);
  return times;
}

test("requests go out together until the server is busy, and then one at a time", async () => {
  expect(await timesOf(3, () => Date.now() === 0)).toEqual([0, 0, 0, 100, 200, 300]);
});

test("a server that stays busy is asked after each pause, and then left", async () => {
  expect(await timesOf(1, () => true)).toEqual([0, 100, 1100]);
});

test.each([
  ["2", [0, 2000]],
  [new Date(3000).toUTCString(), [0, 3000]],
  ["soon", [0, 100]],
  ["3600", [0]],
])("Retry-After: %s gives requests at %j", async (retryAfter, times) => {
  expect(await timesOf(1, () => Date.now() === 0, retryAfter)).toEqual(times);
});
