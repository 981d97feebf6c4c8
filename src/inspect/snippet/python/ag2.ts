// A first call with AG2, where the remote agent takes the place of an agent's model.
import type { ClientCall, ClientProgram } from "../client-call.ts";
import { pythonString } from "../literals.ts";
import { cardLines, headOf, httpLines, indented, listOf, mainOf, printLines, textLine } from "./parts.ts";

const WAIT = [
  "",
  "# Without a stream AG2 polls, and keeps an artifact as it first sees it, however unfinished.",
  "class WaitForAnswer(ClientCallInterceptor):",
  "    async def before(self, args):",
  '        if args.method == "send_message":',
  "            args.input.configuration.return_immediately = False",
  "",
  "    async def after(self, args):",
  "        pass",
  "",
  "",
];

function write(call: ClientCall): string[] {
  const { address, target, namesBinding, isStream } = call;
  const extensions = target.extensions && listOf(target.extensions);
  return [
    ...headOf(call, {
      install: '"ag2[a2a]>=1,<2"',
      standard: ["import asyncio"],
      imports: [
        "import httpx",
        ...(isStream ? [] : ["from a2a.client import ClientCallInterceptor"]),
        "from a2a.helpers import get_message_text",
        ...(address ? [] : ["from a2a.types import AgentCard, AgentInterface"]),
        "from ag2 import Agent",
        "from ag2.a2a import A2AConfig",
        "from ag2.a2a.errors import A2AReconnectError, A2ATaskTerminalError",
      ],
    }),
    // AG2 sends the header for extensions itself, and the others are all credentials.
    ...httpLines({ ...call, headers: call.headers.filter(({ variable }) => variable) }),
    ...(isStream ? [] : WAIT),
    ...(address ? [] : cardLines(call, extensions)),
    `config = ${address ? "A2AConfig" : "A2AConfig.from_card"}(`,
    ...indented([
      `${address ? pythonString(address) : "card"},`,
      "# AG2 closes this client after each message. For more messages, make a new client here.",
      "httpx_client_factory=lambda: http,",
      ...(isStream ? [] : ["interceptors=[WaitForAnswer()],"]),
      ...(address && namesBinding
        ? [
            "# By default AG2 keeps to the binding of the card's first interface.",
            `prefer="${target.binding === "JSONRPC" ? "jsonrpc" : "rest"}",`,
          ]
        : []),
      ...(extensions
        ? ["# AG2 refuses a card that requires an extension not named here.", `extensions=${extensions},`]
        : []),
    ]),
    ")",
    textLine(call),
    ...mainOf([
      "try:",
      '    answer = (await Agent("remote", config=config).ask(text)).body',
      "except A2ATaskTerminalError as error:",
      '    raise SystemExit(f"{error}: {get_message_text(error.task.status.message)}")',
      "except A2AReconnectError as error:",
      "    raise SystemExit(str(error.__cause__))",
      ...printLines("AG2"),
    ]),
  ];
}

export const AG2: ClientProgram = { passes: ["required-extension"], write };
