import { quote } from "../../core/common/words.ts";
import { traitsOf } from "../../core/spec/versions.ts";
import { NetworkError } from "../transport.ts";
import {
  type CallContext,
  type Completed,
  userHeadersIn,
  failedCall,
  replyLimitOf,
  serviceParametersOf,
} from "./call.ts";
import type { Operation } from "./operations.ts";
import { grpcSignal } from "./signals.ts";

const DROPPED = /ECONNRESET|EPIPE|Connection dropped/;

export async function grpcCall(context: CallContext, { grpc: [method, fields] }: Operation): Promise<Completed> {
  const { session, url, events, listen } = context;
  const reach = session.reachFor(url, session.reach);
  const { version, tenant } = context.target;
  const { sendsVersion } = traitsOf(version);
  const message = sendsVersion && tenant ? { tenant, ...fields } : fields;
  const request = {
    request: `gRPC ${url.host}${url.protocol === "http:" ? " (no TLS)" : ""} ${method}\n${JSON.stringify(message)}`,
  };
  const metadata = { ...userHeadersIn(context), ...serviceParametersOf(context.target) };
  const { grpc } = session.transport;
  if (!grpc) return failedCall(request, { cause: "blocked", message: "A browser cannot speak gRPC." });

  try {
    const reply = await session.step(url, (signal) =>
      grpc({
        url,
        version,
        method,
        message,
        metadata,
        events,
        listen,
        maxBytes: replyLimitOf(context)[0],
        reach,
        presentsCertificate: !context.anonymous && session.presentsCertificateTo(url),
        signal,
      }),
    );
    if (reply.status === "UNAVAILABLE" && reply.results.length === 0 && DROPPED.test(reply.message))
      return failedCall(request, { cause: "connection-lost", message: `${url.host} dropped the connection.` });
    const signal = grpcSignal(reply.status, reply.details);
    const saysWhy = !session.isPublic && reply.message !== "" && signal !== "task-not-found";
    const lines = [
      `${reply.status} ${session.masked(reply.message)}`.trim(),
      ...reply.results.map((result) => session.masked(JSON.stringify(result))),
    ];
    const call = {
      ...request,
      reply: lines.join("\n"),
      summary: `gRPC ${reply.status}${saysWhy ? ` ${quote(session.masked(reply.message))}` : ""}`,
      signal,
      ...(reply.status === "INVALID_ARGUMENT" && { refusesInput: true }),
      heldBack: context.anonymous ? undefined : session.heldBackFrom(url),
    };
    return { call, results: reply.results };
  } catch (error) {
    if (error instanceof NetworkError) return failedCall(request, error);
    throw error;
  }
}
