import { type ReactNode, useState } from "react";
import type { Saver } from "../storage/Saver.ts";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";

const RecentDialog = lazy(() => import("./RecentDialog.tsx"));

export function RecentButton(props: { saver: Saver; currentId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Recent</button>
      {isOpen && (
        <ErrorBoundary>
          <RecentDialog {...props} onClose={() => setOpen(false)} />
        </ErrorBoundary>
      )}
    </>
  );
}
