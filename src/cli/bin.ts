#!/usr/bin/env node
import { run } from "./main.ts";

// An open server or request would keep the process alive.
void run(process.argv.slice(2)).then((hasEnded) => hasEnded || process.stderr.write("", () => process.exit()));
