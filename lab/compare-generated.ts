// `--generate`: gives generated cards to the real clients and to Cardlens, and counts where they disagree.
import { check } from "../src/core/index.ts";
import { disagreementOn } from "./disagreement.ts";
import type { GeneratedCard } from "./generate-cards.ts";
import type { Program } from "./program.ts";
import { asRecorded, readCards } from "./record-cards.ts";

/** Prints each kind of disagreement and the counts, and returns one card for each kind. */
export async function compareGenerated(clients: Program[], cards: GeneratedCard[]): Promise<GeneratedCard[]> {
  const texts = cards.map(({ text }) => text);
  const replies = await Promise.all(clients.map((client) => readCards(client, texts)));
  const reports = texts.map((text) => check(text));
  const examples = new Map<string, GeneratedCard>();

  const counts = clients.map(({ sdk: { id } }, position) => {
    const count = { built: 0, "false yes": 0, "wrong on a valid card": 0, "wrong on another": 0 };
    reports.forEach((report, index) => {
      const [card, reply] = [cards[index]!, replies[position]![index]!];
      const found = disagreementOn(report, id, asRecorded(reply));
      if (!("error" in reply)) count.built++;
      if (!found) return;
      count[found.kind === "false yes" ? found.kind : report.valid ? "wrong on a valid card" : "wrong on another"]++;
      const kind = `${id}: ${found.kind}. ${"error" in reply ? reply.error.replace(/http:\S+/, "").slice(0, 150) : found.detail}`;
      if (examples.has(kind)) return;
      examples.set(kind, card);
      console.log(`${kind}\n  ${card.name}`);
    });
    return [id, count] as const;
  });

  console.log(`${cards.length} cards, of which ${reports.filter(({ valid }) => valid).length} are valid.`);
  console.table(Object.fromEntries(counts));
  return [...new Set(examples.values())];
}
