import { type CardPart, ManyCards, partOf } from "../../core/report/markdown/many-cards.ts";
import { printable } from "../printable.ts";
import { type Format, type Run, shortSource } from "./format.ts";

export function markdownFormat({ isSingle, isVerbose }: Run): Format<CardPart> {
  const cards = new ManyCards();
  return {
    isForPeople: true,
    opening: "",
    entry: () => "",
    defer: ({ result }) => [partOf(shortSource(result.source), result, isVerbose)],
    keep: (part) => cards.add(part),
    closing: (summary) =>
      (isSingle ? cards.toSingleMarkdown(summary) : cards.toMarkdown(summary)).split("\n").map(printable).join("\n"),
  };
}
