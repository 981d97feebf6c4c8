import { expect, test } from "vitest";
import { httpSignal } from "./signals.ts";

const signalOf = (message) =>
  httpSignal({ binding: "JSONRPC" }, 200, { jsonrpc: "2.0", id: 1, error: { code: -32603, message } });

test.each([
  ["Task not found: 17", "task-not-found"],
  ["Task '17' not found.", "task-not-found"],
  ["Task with ID 17 does not exist", "task-not-found"],
  ["No such task", "task-not-found"],
  ["TaskNotFoundError", "task-not-found"],
  ["Failed to get task: unknown error", "other-error"],
  ["Task store not found", "other-error"],
  ["Route /tasks/17 not found", "other-error"],
  ["Missing or invalid Authorization header", "sign-in"],
  ["API key is required", "sign-in"],
])("an internal error that says %j is %s", (message, signal) => expect(signalOf(message)).toBe(signal));
