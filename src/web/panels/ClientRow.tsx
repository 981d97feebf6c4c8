import { type KeyboardEvent, type ReactNode, useState } from "react";
import { standingOf } from "../../core/clients/standing.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { ClientChip, STANDING_TONES } from "../ui/ClientChip.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import layouts from "../ui/layouts.module.css";
import styles from "./ClientRow.module.css";

const Prediction = lazy(() => import("./Prediction.tsx"));

/** One chip for each client. A chip opens that client's prediction below the row. */
export function ClientRow({ analysis, isLate }: { analysis: Analysis; isLate: boolean }): ReactNode {
  const { clients } = analysis.report;
  const [openId, setOpenId] = useState<string>();
  const open = clients.find(({ client }) => client === openId);

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== "Escape" || !open) return;
    document.getElementById(`chip-${open.client}`)!.focus();
    setOpenId(undefined);
  }

  return (
    <div
      className={styles.row}
      role="group"
      aria-label="Who can use the card"
      aria-busy={isLate}
      onKeyDown={closeOnEscape}
    >
      {clients.map((prediction) => (
        <button
          key={prediction.client}
          id={`chip-${prediction.client}`}
          data-tone={STANDING_TONES[standingOf(prediction)]}
          aria-expanded={prediction === open}
          onClick={() => setOpenId(prediction === open ? undefined : prediction.client)}
        >
          <ClientChip name={prediction.name} standing={standingOf(prediction)} />
        </button>
      ))}
      {open && (
        <section className={layouts.stack} aria-label={open.name} aria-live="polite" tabIndex={0}>
          <ErrorBoundary>
            <Prediction group={[open]} analysis={analysis} heading="h2" />
          </ErrorBoundary>
        </section>
      )}
    </div>
  );
}
