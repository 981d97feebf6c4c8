import type { HeldBack } from "../evidence.ts";

export function explainHeldBack({ givenFor, origin }: HeldBack): string {
  return `Your credentials were given for ${givenFor}, so ${origin} did not get them. If you trust it, allow it in the Connection tab or with --allow-origin.`;
}
