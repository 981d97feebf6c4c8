import { createSecureContext } from "node:tls";
import { InputError } from "../inspect/address.ts";
import { readText } from "./read.ts";

/** Both are PEM. */
export interface ClientCertificate {
  cert: string;
  key: string;
}

export interface CertificateOptions {
  /** The path of a client certificate in PEM, for mutual TLS. It goes where the headers go. */
  cert?: string;
  /** The path of its private key, unless that is in the same file. */
  certKey?: string;
}

export async function readCertificate({
  cert,
  certKey = cert,
}: CertificateOptions): Promise<ClientCertificate | undefined> {
  if (certKey === undefined) return undefined;
  if (cert === undefined) throw new InputError("--cert-key needs --cert.");
  const certificate = { cert: await readPem(cert, "CERTIFICATE"), key: await readPem(certKey, "PRIVATE KEY") };
  if (certificate.key.includes("ENCRYPTED")) {
    throw new InputError(`The private key in ${certKey} has a passphrase. Give a decrypted copy.`);
  }
  try {
    createSecureContext(certificate);
  } catch {
    throw new InputError(`The certificate in ${cert} and the key in ${certKey} are damaged, or are not a pair.`);
  }
  return certificate;
}

async function readPem(path: string, label: string): Promise<string> {
  // A read error quotes the path, which here would be the key itself.
  if (path.includes("-----BEGIN")) throw new InputError("Give the path of the PEM file, not its contents.");
  const text = await readText(path);
  if (typeof text === "string" && text.includes(`${label}-----`)) return text;
  throw new InputError(
    `${path} holds no ${label.toLowerCase()} in PEM. Give --cert the certificate and --cert-key its key.`,
  );
}
