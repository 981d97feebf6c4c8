// Node can sign but not issue certificates, and a committed private key would trouble secret scanners.
import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.from([tag, ...(body.length < 128 ? [] : [0x81]), body.length, ...body]);
}
const sequence = (...parts) => der(0x30, ...parts);

export function selfSignedCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(der(0x06, [0x2b, 0x65, 0x70]));
  const name = sequence(der(0x31, sequence(der(0x06, [0x55, 4, 3]), der(0x0c, "localhost"))));
  const validity = sequence(der(0x17, "200101000000Z"), der(0x17, "491231000000Z"));
  const subjectKey = publicKey.export({ type: "spki", format: "der" });
  const body = sequence(der(0x02, [1]), ed25519, name, validity, name, subjectKey);
  const certificate = sequence(body, ed25519, der(0x03, [0], sign(null, body, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
