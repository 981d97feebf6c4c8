import { expect, test } from "vitest";
import { masked, secretIn } from "./secrets.ts";

// Secrets are put together here so that no scanner takes this file for a leak.
const NOISE = "q7Lm2Zp9Rt4Vb8Nc1Kd6Wf3H";
const KEY_PREFIXES =
  "sk- sk_live_ rk_live_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxa- xoxb- xoxp- xoxr- AIza hf_ npm_";

test.each([
  ["a login in an address", `https://robot:${NOISE}@agent.test/`],
  ["a key in an address", `https://agent.test/?token=${NOISE}`],
  ["a private key", ["-----BEGIN", "PRIVATE", `KEY-----${NOISE}`].join(" ")],
  ["a token", `eyJ${NOISE}.eyJ${NOISE}.${NOISE}`],
  ["a token", `Bearer ${NOISE}`],
  ...KEY_PREFIXES.split(" ").map((prefix) => ["an API key", prefix + NOISE]),
  ...["AKIA", "ASIA"].map((prefix) => ["an API key", prefix + NOISE.slice(0, 16).toUpperCase()]),
])("finds and masks %s: %s", (what, secret) => {
  const text = `Sign in with ${secret}`;
  expect(secretIn(text)).toBe(what);
  expect(masked(text).toLowerCase()).not.toContain(NOISE.slice(0, 16).toLowerCase());
});
