import { MINIMAL_CARDS } from "../../src/core/spec/minimal-cards.ts";

export const CARD = MINIMAL_CARDS["1.0"];
export const CARD_0_3 = MINIMAL_CARDS["0.3"];

export const skill = (differences = {}) => ({ ...CARD.skills[0], ...differences });
/** Its one error is the empty list of tags. */
export const FAULTY_CARD = { ...CARD, name: "Faulty", skills: [skill({ tags: [] })] };

export const pretty = (value) => JSON.stringify(value, null, 2);
export const cardText = (differences = {}) => pretty({ ...CARD, ...differences });
export const olderCardText = (differences = {}) => pretty({ ...CARD_0_3, ...differences });

export const serious = (result) => result.findings.filter(({ severity }) => severity !== "hint");
/** Errors and warnings, as "severity rule pointer". */
export const summaryOf = (result) =>
  serious(result).map(({ severity, rule, pointer }) => `${severity} ${rule} ${pointer}`.trim());
