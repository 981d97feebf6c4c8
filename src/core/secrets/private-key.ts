import { Place } from "../json/place.ts";
import { tryParse } from "../json/value.ts";

/** Whether a text is a key file with a private key in it, as PEM, a JWK or a JWK set. A card that quotes one is not. */
export function isPrivateKey(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return /^\s*-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/m.test(text);
  const root = Place.root((text.includes('"kty"') && tryParse(text.trim())) || null);
  const keys = [root, ...root.items(), ...root.at("keys").items()];
  return keys.some((key) => key.at("kty").isSet && key.at("d").isSet);
}
