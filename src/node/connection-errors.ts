import { NetworkError } from "../inspect/transport.ts";

const CERTIFICATE_FAULTS: [RegExp, string][] = [
  [/EXPIRED|has expired/i, "has expired"],
  [/ALTNAME/i, "is for another host name"],
  [/SELF.SIGNED/i, "is self-signed"],
  [/CERT|UNABLE.TO.(VERIFY|GET)/i, "is not from an authority that clients trust, or its chain is incomplete"],
];

/** Puts a failed connection into plain words. `detail` is the system's error code or message. */
export function connectionError(detail: string, url: URL): NetworkError {
  const { host } = url;
  if (detail.includes("ECONNREFUSED")) {
    return new NetworkError("connection-refused", `${host} refused the connection. Is the agent running on that port?`);
  }
  if (/WRONG.VERSION.NUMBER|PACKET.LENGTH/i.test(detail)) {
    return new NetworkError("not-tls", `${host} does not speak TLS. If that is intended, write http:// before it.`);
  }
  const certificateFault = CERTIFICATE_FAULTS.find(([pattern]) => pattern.test(detail))?.[1];
  if (certificateFault) {
    return new NetworkError(
      "certificate",
      `The certificate of ${host} ${certificateFault}, so clients will not connect.`,
    );
  }
  if (/^HPE_|Protocol error|does not match the HTTP/.test(detail)) {
    return new NetworkError(
      "wrong-protocol",
      `${host} answers in another protocol. Check that the port is the right one: gRPC and HTTP usually have one each.`,
    );
  }
  if (/TIMEOUT|TIMEDOUT/.test(detail)) return new NetworkError("timeout", `The connection to ${host} timed out.`);
  if (detail === "bad port") {
    return new NetworkError("bad-address", `Port ${url.port} belongs to another protocol, and web clients refuse it.`);
  }
  const code = /^[A-Z_]+$/.test(detail) ? ` (${detail})` : "";
  return new NetworkError("connection-lost", `The connection to ${host} failed before a proper reply came${code}.`);
}
