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
  "upgrade-to-current": () => 'If the server speaks only 1.0, choose "1.0 only" under Convert, in the Problems tab.',
  "state-versions": () => "Convert, in the Problems tab, asks which versions the server speaks.",
  "save-repaired-card": () => "First apply every fix, fill in any placeholder, and download it as agent-card.json.",
  "save-card-for-both": () =>
    'First apply every fix, fill in any placeholder, convert it for "Both versions", and download it as agent-card.json.',
  "check-each": () => "A list of cards, or one card on each line, opens as a table.",
  "fetch-address": () => "Enter it as the Agent URL, and press Fetch.",
  "give-key": () => "A public key goes in the Signatures tab.",
  "sign-card": () => "If the card is yours, sign it again. The page holds no private keys, so it cannot sign.",
};

/** The repair dialog lists no findings, so it has none of their buttons. */
export const DIALOG_WORDING: Wording = {
  ...PAGE_WORDING,
  "apply-live-fix": ({ title }) => `${title}.`,
  "apply-fix": ({ title }) => `${title}.`,
};

/** Within Convert, the question about the server's versions stands at the top. */
export const CONVERT_WORDING: Wording = {
  ...DIALOG_WORDING,
  "convert-for-both": () => 'If the server speaks both, choose "Both versions" above.',
  "convert-for-legacy": () => 'Choose "0.3 only" above.',
  "upgrade-to-current": () => 'If the server speaks only 1.0, choose "1.0 only" above.',
  "state-versions": () => "",
};
