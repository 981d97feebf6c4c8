// The official clients, in the order of a report. To add one, write its file and list it here.
import type { ClientModel } from "./client.ts";
import { DOTNET } from "./sdks/dotnet.ts";
import { GO } from "./sdks/go.ts";
import { JAVA } from "./sdks/java.ts";
import { JS_0_3 } from "./sdks/js-0.3.ts";
import { JS_1 } from "./sdks/js-1.ts";
import { PYTHON_0_3 } from "./sdks/python-0.3.ts";
import { PYTHON_1 } from "./sdks/python-1.ts";
import { RUST } from "./sdks/rust.ts";

export const CLIENTS: ClientModel[] = [JS_1, JS_0_3, PYTHON_1, PYTHON_0_3, GO, DOTNET, JAVA, RUST];
