import type { Card } from "../card/card.ts";
import { diff, inside, withArguments } from "./diff.ts";
import type { Framework } from "./framework.ts";
import { keyOrderOf } from "./marks.ts";
import { httpInterfacesOf } from "./values.ts";

const ROUTES = { JSONRPC: "create_jsonrpc_routes(", "HTTP+JSON": "create_rest_routes(" };

const hasInterfaceWithoutVersion = ({ interfaces }: Card): boolean =>
  interfaces.some(({ isListed, place }) => isListed && !place.at("protocolVersion").exists);

function withBothVersions(card: Card): string | undefined {
  const interfaces = httpInterfacesOf(card);
  if (interfaces.length === 0) return undefined;
  const routes = new Set(interfaces.map(({ binding }) => ROUTES[binding]));
  const entries = interfaces.map(
    ({ url, binding }) => `+AgentInterface(url=${url}, protocol_binding="${binding}", protocol_version="0.3"),`,
  );
  return diff(
    inside("supported_interfaces=[", "    ", entries),
    ...[...routes].map((call) => withArguments(call, { enable_v0_3_compat: "True" })),
  );
}

/** An interface has no version, and the fields of 0.3 follow those of 1.0 in a fixed order. */
export const PYTHON_SDK: Framework = {
  id: "python-sdk",
  name: "the Python SDK",
  release: "a2a-sdk 1.4.1",
  language: "python",
  recognises: (card) =>
    card.root.at("protocolVersion").value === "0.3" &&
    hasInterfaceWithoutVersion(card) &&
    /,preferredTransport,protocolVersion,(security,)?(supportsAuthenticatedExtendedCard,)?url$/.test(
      keyOrderOf(card.root),
    ),
  speaks: ["1.0"],
  otherVersion: {
    versions: ["0.3"],
    remedy:
      "The server must speak 0.3. Give its routes `enable_v0_3_compat=True`, and list each interface again for 0.3.",
    code: withBothVersions,
  },
  knownFaults: [
    {
      faults: ["missing-field:protocolVersion", "live-version"],
      when: hasInterfaceWithoutVersion,
      remedy:
        "Without `protocol_version` on each interface, the SDK tells callers that the server speaks 0.3. Set it where it is missing. If your routes have `enable_v0_3_compat`, list each interface again for 0.3.",
      code: () => inside("AgentInterface(", "    ", ['+protocol_version="1.0",']),
    },
    {
      faults: ["cache-lifetime"],
      remedy: "Give `create_agent_card_routes` a `cache_control`.",
      code: () => withArguments("create_agent_card_routes(", { cache_control: '"max-age=300"' }),
    },
  ],
};
