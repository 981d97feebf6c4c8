// Runs the Python programs that `cardlens snippet` writes. `npm test` does the same for curl and JS.
import { test } from "node:test";
import { assertFirstCall, FIRST_CALLS } from "../test/support/first-calls.ts";
import { pythonWith } from "./toolchains.ts";

const python = pythonWith("python/requirements-1");

for (const firstCall of FIRST_CALLS)
  await test(`a snippet gets the answer of ${JSON.stringify(firstCall)}`, () =>
    assertFirstCall(firstCall, "python", [python, "-"]));
