// One gRPC call to an address that the guard has allowed. The official SDK supplies only the protobuf codecs.
import { isIP } from "node:net";
import { LegacyA2AService } from "@a2a-js/sdk/compat/v0_3/server/grpc";
import { A2AService } from "@a2a-js/sdk/server/grpc";
import {
  type ChannelOptions,
  Client,
  credentials,
  Metadata,
  type MethodDefinition,
  status,
  type StatusObject,
} from "@grpc/grpc-js";
import { withoutBrackets } from "../core/common/hosts.ts";
import { isObject, type Json } from "../core/json/value.ts";
import { traitsOf } from "../core/spec/versions.ts";
import type { GrpcReply, GrpcRequest } from "../inspect/transport.ts";
import type { ClientCertificate } from "./client-certificate.ts";
import { connectionError } from "./connection-errors.ts";
import type { AllowedAddresses } from "./guard.ts";

type Method = MethodDefinition<object, Json>;

export async function sendGrpc(
  request: GrpcRequest,
  { addresses }: AllowedAddresses,
  certificate?: ClientCertificate,
): Promise<GrpcReply> {
  // The channel takes one address family at a time, and localhost has two.
  let reply = await callAt(addresses[0]!, request, certificate);
  const other = addresses.find((address) => isIP(address) !== isIP(addresses[0]!));
  if (other && isUnconnected(reply)) reply = await callAt(other, request, certificate);
  if (isUnconnected(reply)) throw connectionError(reply.message, request.url);
  return reply;
}

const isUnconnected = (reply: GrpcReply): boolean =>
  reply.status === "UNAVAILABLE" && reply.message.startsWith("No connection established");

function clientFor(address: string, url: URL, maxBytes: number, certificate?: ClientCertificate): Client {
  const isSecure = url.protocol === "https:";
  const port = url.port || (isSecure ? 443 : 80);
  const options: ChannelOptions = {
    "grpc.default_authority": url.host,
    ...(isSecure && { "grpc.ssl_target_name_override": withoutBrackets(url.hostname) }),
    // A proxy would look the name up again, and a shared connection may have been allowed for another caller only.
    "grpc.enable_http_proxy": 0,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.enable_retries": 0,
    "grpc.enable_channelz": 0,
    "grpc.max_receive_message_length": maxBytes,
  };
  const target = isIP(address) === 6 ? `ipv6:[${address}]:${port}` : `ipv4:${address}:${port}`;
  const identity = certificate ? [certificate.key, certificate.cert].map((pem) => Buffer.from(pem)) : [];
  return new Client(
    target,
    isSecure ? credentials.createSsl(null, identity[0], identity[1]) : credentials.createInsecure(),
    options,
  );
}

function callAt(
  address: string,
  { url, version, method, message, metadata, events, listen, maxBytes, signal }: GrpcRequest,
  certificate?: ClientCertificate,
): Promise<GrpcReply> {
  signal.throwIfAborted();
  const methods = Object.values(traitsOf(version).followsProtoJson ? A2AService : LegacyA2AService) as Method[];
  const { path, responseStream, requestSerialize, responseDeserialize, requestDeserialize } = methods.find((known) =>
    known.path.endsWith(`/${method}`),
  )!;
  const client = clientFor(address, url, maxBytes, certificate);
  const headers = Metadata.fromHttp2Headers(metadata);
  // Decoding no bytes gives a message with every field at its default.
  const whole = { ...requestDeserialize(Buffer.alloc(0)), ...message };
  // On the wire a single reply is a stream of one.
  const stream = client.makeServerStreamRequest(path, requestSerialize, responseDeserialize, whole, headers);
  const results: Json[] = [];
  let size = 0;

  return new Promise<GrpcReply>((resolve, reject) => {
    const succeed = (): void => resolve({ status: "OK", message: "", details: "", results });
    signal.addEventListener("abort", () => (results.length > 0 ? succeed() : reject(signal.reason)), { once: true });
    stream.on("data", (decoded: Json) => {
      const result = asWireJson(decoded);
      results.push(result);
      size += JSON.stringify(result).length;
      if (listen?.(result, responseStream) || results.length >= events || size >= maxBytes) succeed();
    });
    stream.on("end", succeed);
    stream.on("error", ({ code, details, metadata: trailers }: StatusObject) => {
      const binary = trailers?.get("grpc-status-details-bin")[0]?.toString("latin1") ?? "";
      resolve({ status: status[code] ?? "UNKNOWN", message: details, details: binary, results });
    });
  }).finally(() => {
    stream.cancel();
    client.close();
  });
}

/** The codecs hold a choice as `{$case, value}` and fill in every default. JSON has neither. */
function asWireJson(value: Json): Json {
  if (Array.isArray(value)) return value.map(asWireJson);
  if (value instanceof Date || value instanceof Uint8Array)
    return value instanceof Date ? value.toISOString() : "(bytes)";
  if (!isObject(value)) return value;
  const members = Object.entries(value).map(([key, member]): [string, Json | undefined] =>
    isObject(member) && typeof member.$case === "string" ? [member.$case, member.value] : [key, member],
  );
  const isSet = (member: Json | undefined): boolean =>
    member !== undefined && member !== "" && !(Array.isArray(member) && member.length === 0);
  return Object.fromEntries(
    members.filter(([, member]) => isSet(member)).map(([key, member]) => [key, asWireJson(member!)]),
  );
}
