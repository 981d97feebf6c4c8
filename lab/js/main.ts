import { answerRequests } from "./program.ts";

const { commands } = await (process.argv[2] === "js-1" ? import("./js-1.ts") : import("./js-0.3.ts"));
await answerRequests(commands);
