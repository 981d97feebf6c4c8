/** A run exits with the highest code that any of its inputs earns. */
export const EXIT = { valid: 0, invalid: 1, trouble: 2 } as const;
