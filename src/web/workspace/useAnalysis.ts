import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import type { Card } from "../../core/card/card.ts";
import { type Analysis, conclude, examine } from "../../core/check.ts";
import type { Sheet } from "./state.ts";
import { type Keys, useVerification, type Verified } from "./useVerification.ts";

/** Up to this length a check costs less than a frame, so it runs on every keystroke. */
const LONGEST_INSTANT_TEXT = 100_000;
const PAUSE_MS = 300;

/** The sheet itself, or for a very long text the sheet as it was at the last pause in typing. */
function useSettled(sheet: Sheet): Sheet {
  const [settled, setSettled] = useState(sheet);
  const isInstant = sheet.text.length <= LONGEST_INSTANT_TEXT;
  if (isInstant && settled !== sheet) setSettled(sheet);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(sheet), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sheet]);
  return isInstant ? sheet : settled;
}

export function useAnalysis(current: Sheet, keys: Keys): [Analysis, Verified] {
  const sheet = useSettled(current);
  const { text, spec, found } = sheet;
  const examination = useMemo(() => examine(text, { spec, origin: found }), [text, spec, found]);
  const verified = useVerification(examination.card, keys);
  const { verdicts } = verified;
  // The rules on evidence are not needed for a first verdict, so they load with the first evidence.
  const { data: rules } = useQuery({
    queryKey: ["evidence rules"],
    queryFn: async () => ({ ...(await import("../../inspect/evidence.ts")) }),
    enabled: (found ?? sheet.live ?? sheet.sent ?? verdicts) !== undefined,
  });
  const analysis = useMemo(
    () =>
      conclude(rules?.withEvidence(examination, { ...sheet, verification: verdicts && { verdicts } }) ?? examination),
    [examination, sheet, verdicts, rules],
  );
  return [analysis, verified];
}

/** The card, or while the text cannot be read, the last one that could. */
export function useLastReadable(card: Card | undefined): Card | undefined {
  const [last, setLast] = useState(card);
  if (card && card !== last) setLast(card);
  return card ?? last;
}
