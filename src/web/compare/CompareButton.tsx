import { type ReactNode, useState } from "react";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { CompareProps } from "./Chooser.tsx";
import type { OtherCard } from "./other-card.ts";
import controls from "../ui/controls.module.css";

const CompareDialog = lazy(() => import("./CompareDialog.tsx"));

export function CompareButton(props: CompareProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // The other card is kept when the dialog closes, so that one click after an edit compares again.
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
