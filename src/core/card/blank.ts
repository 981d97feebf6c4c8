/** Whether a text is empty or `{}`, and so says nothing that a new card could lose. */
export const isBlankCard = (text: string): boolean => /^(\{\s*\})?$/.test(text.trim());
