import { lazy, type ReactNode, Suspense, useState } from "react";
import styles from "./RemedyCode.module.css";

const RemedyDiff = lazy(() => import("./RemedyDiff.tsx"));

/** Closed at first, since several findings often share the same code. */
export function RemedyCode({ children }: { children?: string }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  if (!children) return null;
  return (
    <details className={styles.remedyCode} onToggle={() => setWasOpened(true)}>
      <summary>Show the code</summary>
      <Suspense>{wasOpened && <RemedyDiff>{children}</RemedyDiff>}</Suspense>
    </details>
  );
}
