import { NetworkError } from "../inspect/transport.ts";

const TRUST_ADVICE = " If it is from your own authority, name that authority's PEM file in NODE_EXTRA_CA_CERTS.";

const CERTIFICATE_FAULTS: [pattern: RegExp, fault: string, advice?: string][] = [
  [/EXPIRED|has expired/i, "has expired"],
  [/ALTNAME/i, "is for another host name"],
  [/SELF.SIGNED/i, "is self-signed, or from an unknown authority", TRUST_ADVICE],
  [
    /CERT|UNABLE.TO.(VERIFY|GET)/i,
    "is not from an authority that clients trust, or its chain is incomplete",
    TRUST_ADVICE,
  ],
];

/** Puts a failed connection into plain words. `detail` is the system's error code or message. */
export function connectionError(detail: string, url: URL): NetworkError {
  const { host } = url;
  if (detail.includes("ECONNREFUSED")) {
    return new NetworkError("connection-refused", `${host} refused the connection. Is the agent running on that port?`);
  }
  const tlsFailure = tlsError(detail, url);
  if (tlsFailure) return tlsFailure;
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
  // Some servers, Node's among them, hang up on a missing certificate without an alert.
  const advice =
    url.protocol === "https:" && /UND_ERR_SOCKET|ECONNRESET/.test(detail)
      ? " If it wants a client certificate, start Cardlens with --cert."
      : "";
  return new NetworkError(
    "connection-lost",
    `The connection to ${host} failed before a proper reply came${code}.${advice}`,
  );
}

/** The failure of a TLS handshake, or undefined if `detail` is another error. */
export function tlsError(detail: string, { host }: URL): NetworkError | undefined {
  if (/WRONG.VERSION.NUMBER|PACKET.LENGTH/i.test(detail)) {
    return new NetworkError("not-tls", `${host} does not speak TLS. If that is intended, write http:// before it.`);
  }
  // A TLS alert comes from the server, so it is about the client's certificate.
  if (/ALERT.(CERTIFICATE|BAD.CERTIFICATE|UNKNOWN.CA)/i.test(detail)) {
    return new NetworkError(
      "client-certificate",
      `${host} wants a client certificate, and got none that it accepts. Start Cardlens with --cert and --cert-key; the certificate goes only to the origin that you gave.`,
    );
  }
  const [, fault, advice = ""] = CERTIFICATE_FAULTS.find(([pattern]) => pattern.test(detail)) ?? [];
  if (!fault) return undefined;
  return new NetworkError("certificate", `The certificate of ${host} ${fault}, so clients will not connect.${advice}`);
}
