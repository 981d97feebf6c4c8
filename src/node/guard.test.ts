import { expect, test, vi } from "vitest";
import { createGuard } from "./guard.ts";

const resolvingTo = (...addresses) => createGuard(async () => addresses);
const REFUSED = { cause: "refused-address" };

const NEVER = [
  "169.254.169.254",
  "224.0.0.1",
  "240.0.0.1",
  "255.255.255.255",
  "0.0.0.0",
  "0.1.2.3",
  "192.0.2.1",
  "100.100.100.200",
  "fd00:ec2::254",
  "fe80::1",
  "ff02::1",
  "::",
  "::ffff:169.254.169.254",
  "::7f00:1",
  "64:ff9b::a9fe:a9fe",
  "64:ff9b:1::808:808",
  "2002:a9fe:a9fe::1",
  "2001:db8::1",
];
const LOCAL_ONLY = [
  "127.0.0.1",
  "127.9.9.9",
  "::1",
  "::ffff:127.0.0.1",
  "10.0.0.1",
  "172.16.0.1",
  "192.168.0.1",
  "100.64.0.1",
  "fd12::1",
  "198.18.0.1",
  "198.19.255.254",
  "64:ff9b::a00:1",
  "64:ff9b::7f00:1",
];

test.each(NEVER)("%s is refused in both modes, as a literal and behind a name", async (address) => {
  for (const reach of ["local", "public"]) {
    await expect(resolvingTo()(address.includes(":") ? `[${address}]` : address, reach)).rejects.toMatchObject(REFUSED);
    await expect(resolvingTo(address)("agent.example.com", reach)).rejects.toMatchObject(REFUSED);
  }
});

test.each(LOCAL_ONLY)("%s is within local reach only", async (address) => {
  expect((await resolvingTo(address)("agent.example.com", "local")).addresses).toEqual([address]);
  await expect(resolvingTo(address)("agent.example.com", "public")).rejects.toMatchObject(REFUSED);
});

test("a public host passes, unless one of its addresses is private", async () => {
  expect(await resolvingTo("8.8.8.8", "2606:4700::1")("agent.example.com", "public")).toMatchObject({ zone: "public" });
  const refusal = await resolvingTo("8.8.8.8", "10.1.2.3")("agent.example.com", "public").catch((error) => error);
  expect(refusal).toMatchObject(REFUSED);
  expect(refusal.message).not.toContain("10.1.2.3");
});

test("a NAT64 answer for a public host is public, and is the address to connect to", async () => {
  expect(await resolvingTo("64:ff9b::808:808")("agent.example.com", "public")).toEqual({
    addresses: ["64:ff9b::808:808"],
    zone: "public",
  });
});

test("public mode does not even look up an internal name", async () => {
  const resolve = vi.fn();
  await expect(createGuard(resolve)("database.internal", "public")).rejects.toMatchObject(REFUSED);
  expect(resolve).not.toHaveBeenCalled();
});
