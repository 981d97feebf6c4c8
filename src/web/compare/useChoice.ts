import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { cardIn } from "../../core/card/card.ts";
import { kindOfPasted } from "../editor/pasted-kind.ts";
import { useFileDrop } from "../ui/useFileDrop.ts";
import { usePaste } from "../ui/usePaste.ts";
import type { CardDocument } from "../workspace/state.ts";
import { fromFiles, fromPaste, type OtherCard } from "./other-card.ts";

type ReadCard = (signal: AbortSignal) => OtherCard | Promise<OtherCard>;

export interface Choice {
  /** Where the other card is published. */
  address: string;
  setAddress: (address: string) => void;
  open: (read: ReadCard) => void;
  /** An address goes to its field, and any other text is compared. */
  paste: (text: string) => void;
  cancel: () => void;
  error: Error | null;
  isFetching: boolean;
}

/** A default for the address field. The card's author chose this host, so it is not contacted until the user submits. */
function hostNamedIn(text: string): string {
  const address = cardIn(text, {})?.allInterfaces.find((entry) => /^https?:$/.test(entry.address?.protocol ?? ""));
  return address?.address?.origin ?? "";
}

/** Reads the other card. While Compare is open, what is pasted or dropped on the page is that card. */
export function useChoice(doc: CardDocument, agentAddress: string, onChoose: (other?: OtherCard) => void): Choice {
  const [address, setAddress] = useState(() => agentAddress.trim() || hostNamedIn(doc.text));
  const [chosen, setChosen] = useState<{ read: ReadCard }>();
  const { data, error, isFetching } = useQuery({
    queryKey: ["other card", chosen],
    queryFn: chosen ? ({ signal }) => chosen.read(signal) : skipToken,
  });
  useEffect(() => data && onChoose(data), [data, onChoose]);

  function choose(read?: ReadCard): void {
    onChoose(undefined);
    setChosen(read && { read });
  }

  function paste(text: string): void {
    if (kindOfPasted(text) !== "address") return choose(() => fromPaste(text));
    choose();
    setAddress(text.trim());
  }

  useFileDrop((files) => choose(() => fromFiles(files)));
  usePaste((text, isInTextField) => {
    if (!isInTextField) paste(text);
    return !isInTextField;
  });
  return { address, setAddress, open: choose, paste, cancel: () => choose(), error, isFetching };
}
