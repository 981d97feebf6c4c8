import { type ReactNode, useState } from "react";
import type { Saver } from "../storage/Saver.ts";
import { Deferred, lazy } from "../ui/Deferred.tsx";

const RecentDialog = lazy(() => import("./RecentDialog.tsx"));

export function RecentButton(props: { saver: Saver; currentId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Recent</button>
      {isOpen && (
        <Deferred>
          <RecentDialog {...props} onClose={() => setOpen(false)} />
        </Deferred>
      )}
    </>
  );
}
