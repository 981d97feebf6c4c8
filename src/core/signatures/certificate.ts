// Loaded only for a key that comes in a certificate. The issuer is not checked, since the user chose to trust the key.
import { type AsnType, fromBER, Sequence, UTCTime } from "asn1js";

/** Why a certificate, given in base64, is not valid at this time. */
export function certificateValidityError(base64: string, now: Date): string | undefined {
  const [notBefore, notAfter] = validityOf(base64);
  if (!notBefore || !notAfter) return "The key's certificate cannot be read.";
  if (now > notAfter)
    return `The key's certificate expired on ${dayOf(notAfter)}, and an expired key must not be used (§8.4.3).`;
  return now < notBefore ? `The key's certificate is not valid before ${dayOf(notBefore)}.` : undefined;
}

/** The two dates of RFC 5280 §4.1.2.5. Empty if the bytes are no certificate. */
function validityOf(base64: string): Date[] {
  try {
    const certificate = fromBER(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    if (certificate.offset === -1) return [];
    const [tbsCertificate] = membersOf(certificate.result);
    const [_algorithm, _issuer, validity] = membersOf(tbsCertificate).filter((member) => member instanceof Sequence);
    // GeneralizedTime, which dates from 2050 on use, is a subclass of UTCTime.
    return membersOf(validity).flatMap((time) => (time instanceof UTCTime ? time.toDate() : []));
  } catch {
    return [];
  }
}

const membersOf = (node: AsnType | undefined): AsnType[] => (node instanceof Sequence ? node.valueBlock.value : []);

const dayOf = (date: Date): string => date.toISOString().slice(0, 10);
