import { type ReactNode, useState } from "react";
import { CURRENT } from "../../core/spec/versions.ts";
import { plural } from "../../core/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { Deferred, lazy } from "../ui/Deferred.tsx";
import type { CardDocument } from "../workspace/state.ts";
import { REPAIR_TITLES, type RepairKind } from "./repairs.ts";

const RepairDialog = lazy(() => import("./RepairDialog.tsx"));

export function RepairBar({ analysis: { report }, doc }: { analysis: Analysis; doc: CardDocument }): ReactNode {
  const [kind, setKind] = useState<RepairKind>();
  const { findings, counts, layout } = report;
  const fixable = findings.filter(({ fix }) => fix?.safe).length;
  const atLeast = findings.length < counts.error + counts.warning + counts.hint ? "At least " : "";
  const hasLeftovers = findings.some(({ rule, fix }) => rule === "other-version-field" && !fix?.safe);
  const isOlder = layout !== "unknown" && (layout !== CURRENT || hasLeftovers);
  if (fixable === 0 && !isOlder) return null;
  return (
    <div className="repair-bar">
      <p className="muted">
        {fixable > 0
          ? `${atLeast}${plural(fixable, "finding")} can be fixed safely.`
          : `A2A ${CURRENT} lays a card out differently.`}
      </p>
      {isOlder && <button onClick={() => setKind("upgrade")}>{REPAIR_TITLES.upgrade}</button>}
      {fixable > 0 && (
        <button className="primary" onClick={() => setKind("fix")}>
          {REPAIR_TITLES.fix}
        </button>
      )}
      <Deferred>{kind && <RepairDialog kind={kind} doc={doc} onClose={() => setKind(undefined)} />}</Deferred>
    </div>
  );
}
