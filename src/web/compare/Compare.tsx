import { type ReactNode, useState } from "react";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { CompareProps } from "./Chooser.tsx";
import type { OtherCard } from "./other-card.ts";

const CompareDialog = lazy(() => import("./CompareDialog.tsx"));

interface Props extends CompareProps {
  isOpen: boolean;
  onClose: () => void;
}

export function Compare({ isOpen, ...props }: Props): ReactNode {
  // The other card is kept when the dialog closes, so that one click after an edit compares again.
  const [other, setOther] = useState<OtherCard>();
  return (
    isOpen && (
      <ErrorBoundary>
        <CompareDialog {...props} other={other} onChoose={setOther} />
      </ErrorBoundary>
    )
  );
}
