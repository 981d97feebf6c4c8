import { type ReactNode, useState } from "react";
import type { Connection } from "../network/useConnection.ts";
import type { Saver } from "../storage/Saver.ts";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { CardDocument } from "../workspace/state.ts";
import type { OtherCard } from "./other-card.ts";
import controls from "../ui/controls.module.css";

const CompareDialog = lazy(() => import("./CompareDialog.tsx"));

export interface CompareProps {
  doc: CardDocument;
  saver: Saver;
  connection: Connection;
}

export function CompareButton(props: CompareProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // It outlasts the dialog, so that one click after an edit compares again.
  const [other, setOther] = useState<OtherCard>();
  return (
    <>
      <button className={controls.quiet} onClick={() => setOpen(true)}>
        Compare
      </button>
      {isOpen && (
        <ErrorBoundary>
          <CompareDialog {...props} other={other} onChoose={setOther} onClose={() => setOpen(false)} />
        </ErrorBoundary>
      )}
    </>
  );
}
