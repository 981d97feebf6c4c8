import { expect, test } from "vitest";
import { Admission, clientAddress } from "./admission.ts";

test("a client's allowance runs out, spares other clients, and returns after a minute", () => {
  let now = 0;
  const admission = new Admission({ perMinute: 2, inFlightPerClient: 9, inFlight: 9 }, () => now);
  admission.enter("2606:4700::1")();
  admission.enter("2606:4700::2")();
  now = 15_000;
  expect(admission.enter("2606:4700::3")).toMatchObject({ status: 429, retryAfterSeconds: 45 });
  expect(admission.enter("8.8.8.8")).toBeTypeOf("function");
  now = 60_000;
  expect(admission.enter("2606:4700::3")).toBeTypeOf("function");
});

test("work in flight is capped for one client and for all", () => {
  const admission = new Admission({ perMinute: 9, inFlightPerClient: 1, inFlight: 2 });
  const leave = admission.enter("8.8.8.1");
  expect(admission.enter("8.8.8.1").status).toBe(429);
  admission.enter("8.8.8.2");
  expect(admission.enter("8.8.8.3").status).toBe(503);
  leave();
  expect(admission.enter("8.8.8.3")).toBeTypeOf("function");
});

test("only what trusted proxies appended names the client", () => {
  expect(clientAddress("10.0.0.1", "1.1.1.1, 8.8.8.8", 0)).toBe("10.0.0.1");
  expect(clientAddress("10.0.0.1", "1.1.1.1, 8.8.8.8:5000", 1)).toBe("8.8.8.8");
  expect(clientAddress("10.0.0.1", "1.1.1.1, [2606:4700::1]:5000, 10.0.0.2", 2)).toBe("2606:4700::1");
});
