import { EXAMPLES } from "../../src/web/examples.ts";

export const HOSTILE = "javascript:alert(1)//\n::error::x\r##[error]\u001b[2J\u009b\u202e<img src=x>[a](b)```%0A";

/** The full example with that text in every string, and in some keys. */
export function hostileCard() {
  const card = JSON.parse(EXAMPLES["Full 1.0 card"], (_key, value) => (typeof value === "string" ? HOSTILE : value));
  card[HOSTILE] = HOSTILE;
  card.securitySchemes[HOSTILE] = { type: HOSTILE };
  card.securityRequirements.push({ schemes: { [`${HOSTILE}!`]: {} } });
  card.supportedInterfaces.push({ url: HOSTILE, protocolBinding: "JSONRPC", protocolVersion: "1.0", tenant: HOSTILE });
  card.signatures = [
    {
      protected: Buffer.from(JSON.stringify({ alg: HOSTILE, kid: HOSTILE, jku: HOSTILE })).toString("base64url"),
      signature: HOSTILE,
    },
  ];
  return JSON.stringify(card, null, 2);
}
