import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { InputError } from "../../../inspect/address.ts";
import { type Language, snippetFor } from "../../../inspect/snippet/snippet.ts";
import { Code } from "../../ui/Code.tsx";
import { Caveat } from "./parts.tsx";

interface Props {
  card: Card;
  language: Language;
}

function programOrObstacle({ card, language }: Props): string | InputError {
  try {
    return snippetFor(card, language);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export default function Snippet(props: Props): ReactNode {
  const program = programOrObstacle(props);
  return typeof program === "string" ? (
    <Code label="The first call">{program}</Code>
  ) : (
    <Caveat>{program.message}</Caveat>
  );
}
