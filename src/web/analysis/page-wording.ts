import type { Wording } from "../../core/common/advice.ts";

export const PAGE_WORDING: Wording = {
  "give-credentials": () => "Use Sign in, in the Connection tab.",
  "allow-origin": () => "If you trust that origin, allow it under Sign in, in the Connection tab.",
  "allow-more-time": () => "",
  "send-plain": () => "",
  "apply-live-fix": ({ title }) => `${title}, with the button under that finding.`,
  "apply-fix": ({ title }) => `${title}, with the button under that finding.`,
  "run-live-check": () => "Run the live check to look for the address that answers.",
  "convert-for-both": () => 'Convert, in the Problems tab of a valid card, lists both when you choose "Both versions".',
  "convert-for-legacy": () => 'Convert, in the Problems tab, rewrites the card for it when you choose "0.3 only".',
  "upgrade-to-current": () =>
    'If the server speaks 1.0, press Upgrade to 1.0 and tick "The server already speaks A2A 1.0".',
  "check-each": () => "A list of cards, or one card on each line, opens as a table.",
  "fetch-address": () => "Enter it as the Agent URL, and press Fetch.",
  "give-key": () => "A public key goes in the Signatures tab.",
  "sign-card": () => "If the card is yours, sign it again. The page holds no private keys, so it cannot sign.",
};
