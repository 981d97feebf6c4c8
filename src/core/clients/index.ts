// The official clients, in the order of a report. To add one, write its file and list it here.
import type { Client } from "./client.ts";
import { DOTNET } from "./dotnet.ts";
import { GO } from "./go.ts";
import { JAVA } from "./java.ts";
import { JS_0_3 } from "./js-0.3.ts";
import { JS_1 } from "./js-1.ts";
import { PYTHON_0_3 } from "./python-0.3.ts";
import { PYTHON_1 } from "./python-1.ts";
import { RUST } from "./rust.ts";

export const CLIENTS: Client[] = [JS_1, JS_0_3, PYTHON_1, PYTHON_0_3, GO, DOTNET, JAVA, RUST];
