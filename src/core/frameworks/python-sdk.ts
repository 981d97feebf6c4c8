import { type Framework, python } from "./framework.ts";
import { keyOrderOf } from "./marks.ts";

const BOTH_VERSIONS = python(`from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from starlette.applications import Starlette

card.ClearField("supported_interfaces")
for version in ("1.0", "0.3"):
    card.supported_interfaces.add(url=PUBLIC_URL, protocol_binding="JSONRPC", protocol_version=version)
handler = DefaultRequestHandler(executor, InMemoryTaskStore(), card)
app = Starlette(
    routes=[
        *create_agent_card_routes(card, cache_control="max-age=300"),
        *create_jsonrpc_routes(handler, "/", enable_v0_3_compat=True),
    ]
)`);

export const PYTHON_SDK: Framework = {
  id: "python-sdk",
  name: "the Python SDK",
  release: "a2a-sdk 1.4.1",
  language: "python",
  marks: "An interface has no version, and the fields of 0.3 follow those of 1.0 in a fixed order.",
  recognises: ({ root, interfaces }) =>
    root.at("protocolVersion").value === "0.3" &&
    interfaces.some(({ isListed, place }) => isListed && !place.at("protocolVersion").exists) &&
    /,preferredTransport,protocolVersion,(security,)?(supportsAuthenticatedExtendedCard,)?url$/.test(keyOrderOf(root)),
  speaks: ["1.0"],
  otherVersion: {
    versions: ["0.3"],
    remedy:
      "The server must speak 0.3. Give its routes `enable_v0_3_compat=True`, and then list a second interface for 0.3.",
    code: BOTH_VERSIONS,
  },
  knownFaults: [
    {
      faults: ["missing-field:protocolVersion", "live-version"],
      remedy:
        "Without `protocol_version` on each interface, the SDK tells callers that the server speaks 0.3. Set it, and turn on `enable_v0_3_compat` if you list 0.3.",
      code: BOTH_VERSIONS,
    },
    { faults: ["cache-lifetime"], remedy: "Give `create_agent_card_routes` a `cache_control`.", code: BOTH_VERSIONS },
  ],
};
