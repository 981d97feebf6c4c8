// The cards that are measured. All derive from the page's full example.
import type { AgentCardV1_0 } from "../src/core/index.ts";
import { asText, EXAMPLES } from "../src/web/examples.ts";

export const SMALL = EXAMPLES["Full 1.0 card"];
const card = JSON.parse(SMALL) as AgentCardV1_0;

const withSkills = (count: number, skill: (index: number) => object): string =>
  asText({ ...card, skills: Array.from({ length: count }, (_, index) => skill(index)) });

export const clean = (count: number): string =>
  withSkills(count, (index) => ({
    id: `tide-${index}`,
    name: `Tides at harbour ${index}`,
    description: `Takes a date and returns the times and heights of high and low water at harbour ${index}, in local time.`,
    tags: ["tides", "harbour"],
    examples: [`When is the next high tide at harbour ${index}?`],
  }));

/** Each skill lacks three fields and has a fourth of the wrong type. */
export const faulty = (count: number): string => withSkills(count, () => ({ tags: "tides" }));

export const LARGE = clean(3000);
