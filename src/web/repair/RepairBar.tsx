import { lazy, type ReactNode, useState } from "react";
import type { Analysis } from "../../core/check.ts";
import { otherVersionField } from "../../core/rules/card/names/other-version-field.ts";
import { plural } from "../../core/words.ts";
import { Deferred } from "../ui/Deferred.tsx";
import type { Sheet } from "../workspace/state.ts";
import type { RepairKind } from "./RepairDialog.tsx";

const RepairDialog = lazy(() => import("./RepairDialog.tsx"));

export function RepairBar({ analysis: { card, problems }, sheet }: { analysis: Analysis; sheet: Sheet }): ReactNode {
  const [kind, setKind] = useState<RepairKind>();
  const fixable = problems.filter(({ fix }) => fix && !fix.needsReview).length;
  const hasLeftovers = problems.some(({ rule, fix }) => rule === otherVersionField && (!fix || fix.needsReview));
  const isOlder = card !== undefined && (card.layout !== "1.0" || hasLeftovers);
  if (fixable === 0 && !isOlder) return null;
  return (
    <div className="repair-bar">
      <p className="muted">
        {fixable > 0 ? `${plural(fixable, "finding")} can be fixed safely.` : "A2A 1.0 lays a card out differently."}
      </p>
      {isOlder && <button onClick={() => setKind("Upgrade to 1.0")}>Upgrade to 1.0</button>}
      {fixable > 0 && (
        <button className="primary" onClick={() => setKind("Fix all")}>
          Fix all
        </button>
      )}
      <Deferred>{kind && <RepairDialog kind={kind} sheet={sheet} onClose={() => setKind(undefined)} />}</Deferred>
    </div>
  );
}
