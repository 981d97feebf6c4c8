// What the two JS programs share: the loop of the contract, the server and the steps.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import express, { type Express } from "express";
import type { Commands, Step } from "../contract.ts";

export async function answerRequests(commands: Partial<Commands>): Promise<never> {
  // The SDKs log to standard output, which is for replies.
  console.log = console.debug = console.info = console.error;
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    const command = commands[request.command as keyof Commands];
    const reply = command ? command(request) : Promise.reject(`This SDK cannot ${request.command}.`);
    process.stdout.write(`${JSON.stringify(await reply.catch((error: unknown) => ({ error: String(error) })))}\n`);
  }
  process.exit();
}

export async function listen(): Promise<{ app: Express; url: string }> {
  const app = express();
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return { app, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export async function* eventsOf(steps: Step[], task: string, context: string, text: string): AsyncGenerator<string> {
  for (const step of steps) {
    if ("raise" in step) throw new Error(step.raise);
    if ("wait" in step) await sleep(step.wait);
    else
      yield step.event
        .replaceAll("$TASK", task)
        .replaceAll("$CONTEXT", context)
        .replaceAll("$NOW", new Date().toISOString())
        .replaceAll("$TEXT", () => JSON.stringify(text).slice(1, -1));
  }
}

/** Without a model, the JS clients keep whatever the card holds. */
export const itemsOf = <Item>(list: Item[] | undefined): Item[] => (Array.isArray(list) ? list : []);
export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const entriesOf = <Value>(map: Record<string, Value> | undefined): [string, Value][] =>
  isObject(map) ? Object.entries(map) : [];
export const keysOf = (map: unknown): string[] => (isObject(map) ? Object.keys(map) : []);
