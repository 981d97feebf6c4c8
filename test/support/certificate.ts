// Node can sign but not issue certificates, and a committed private key would trouble secret scanners.
import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.from([tag, ...size, ...body]);
}
const sequence = (...parts) => der(0x30, ...parts);
const nameOf = (text) => sequence(der(0x31, sequence(der(0x06, [0x55, 4, 3]), der(0x0c, text))));

/** Self-signed when there is no issuer. It can then issue others. `lastDay` is YYMMDD. */
export function certificateFor(name, issuer, lastDay = "491231") {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(der(0x06, [0x2b, 0x65, 0x70]));
  const validity = sequence(der(0x17, "200101000000Z"), der(0x17, `${lastDay}000000Z`));
  const subjectKey = publicKey.export({ type: "spki", format: "der" });
  const body = sequence(der(0x02, [1]), ed25519, nameOf(issuer?.name ?? name), validity, nameOf(name), subjectKey);
  const certificate = sequence(body, ed25519, der(0x03, [0], sign(null, body, issuer?.key ?? privateKey)));
  return {
    name,
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}

export const selfSignedCertificate = () => certificateFor("localhost");
