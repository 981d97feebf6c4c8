import { createServer } from "node:http";
import express from "express";
import { startAgent } from "../test/support/agents.ts";
import { CARD, cardText } from "../test/support/cards.ts";
import { startServer } from "../test/support/command.ts";
import { json, onLoopback, startMock } from "../test/support/mock.ts";
import { expect, firstVisit, Reader } from "./fixtures.ts";

firstVisit(
  "the static build works under a sub-path, fetches directly, and says what CORS hides",
  async ({ page, running }) => {
    const host = await running(onLoopback(createServer(express().use("/tools/cardlens", express.static("dist/web")))));
    const open = await running(startMock({ "*": json(CARD, { "access-control-allow-origin": "*" }) }));
    const closed = await running(startAgent());
    const missing = [];
    page.on(
      "response",
      (response) => response.url().startsWith(host.url) && response.status() >= 400 && missing.push(response.url()),
    );
    const reader = new Reader(page, `${host.url}/tools/cardlens/`);
    await reader.open();

    await reader.fetch(open.url);
    await expect(reader.verdict).toHaveText(/^Valid/);
    expect(open.requests.map(({ method, headers }) => [method, headers["a2a-version"]])).toEqual([["GET", undefined]]);
    await reader.fetch(closed.url);
    await expect(reader.verdict).toContainText("no CORS headers");
    await expect(reader.panel).toContainText("CORS hides");
    await reader.button("Share").click();
    await expect.poll(() => reader.clipboard()).toContain("/tools/cardlens/#v=1");
    expect(missing).toEqual([]);
  },
);

firstVisit("a public server's page refuses localhost and offers no test message", async ({ page, running }) => {
  const reader = new Reader(page, (await running(startServer(["--public"]))).url);
  await reader.openCard(cardText());
  await reader.fetch("localhost:9999");
  await expect(reader.verdict).toContainText("request was refused");
  await reader.button("Back to it").click();
  await expect(reader.panel).toContainText("Live check");
  await expect(reader.button("Send message")).toHaveCount(0);
});
