/** After any decompression. Real cards stay under 40 KB. */
export const MAX_CARD_BYTES = 2 * 1024 * 1024;
export const MAX_CARD_SIZE = "2 MiB";
/** A file that holds many cards is read whole, unless it is JSON Lines. This is about 10,000 cards. */
export const MAX_LISTING_BYTES = 32 * 1024 * 1024;
export const MAX_LISTING_SIZE = "32 MiB";
/** Real cards reach 10. */
export const MAX_NESTING = 64;
export const MAX_FINDINGS = 1000;

/** How long a test message is followed, and the most that a user may ask for. */
export const MESSAGE_SECONDS = 120;
export const MAX_MESSAGE_SECONDS = 3600;
