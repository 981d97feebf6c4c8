// Loaded only for a key that comes in a certificate. Its issuer is not checked: the user chose to trust it.
import { AsnConvert } from "@peculiar/asn1-schema";
import { Certificate } from "@peculiar/asn1-x509";

/** Why a certificate, given in base64, is not in force. */
export function lapseOf(base64: string, now: Date): string | undefined {
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const { notBefore, notAfter } = AsnConvert.parse(bytes, Certificate).tbsCertificate.validity;
    const [start, end] = [notBefore.getTime(), notAfter.getTime()];
    if (now > end)
      return `The key's certificate expired on ${dayOf(end)}, and an expired key must not be used (§8.4.3).`;
    return now < start ? `The key's certificate is not valid before ${dayOf(start)}.` : undefined;
  } catch {
    return "The key's certificate cannot be read.";
  }
}

const dayOf = (date: Date): string => date.toISOString().slice(0, 10);
