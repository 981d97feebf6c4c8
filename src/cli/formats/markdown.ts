import { type CardPart, ManyCards, partOf } from "../../core/report/markdown/many-cards.ts";
import { printable } from "../printable.ts";
import { type Format, shortSource } from "./format.ts";

export function markdownFormat(): Format<CardPart> {
  const cards = new ManyCards();
  return {
    isForPeople: true,
    opening: "",
    entry: () => "",
    defer: ({ result }) => [partOf(shortSource(result.source), result)],
    keep: (part) => cards.add(part),
    closing: (summary) => cards.toMarkdown(summary).split("\n").map(printable).join("\n"),
  };
}
