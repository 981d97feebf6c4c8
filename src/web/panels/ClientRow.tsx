import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { describeFailingFrameworks, failingFrameworksIn } from "../../core/clients/describe.ts";
import { standingOf } from "../../core/clients/standing.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { clearOwnClients, useOwnClients } from "../storage/own-clients.ts";
import { ClientChip, STANDING_TONES } from "../ui/ClientChip.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Prose } from "../ui/Prose.tsx";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import styles from "./ClientRow.module.css";

const Prediction = lazy(() => import("./Prediction.tsx"));

/** Stands for all the failing frameworks where a client's id is expected. */
const FRAMEWORKS = "frameworks";

const focusOn = (id: string): void => document.getElementById(`chip-${id}`)!.focus();

/** One chip for each official client, or for each of the user's own. A chip opens that client's prediction below the row. */
export function ClientRow({ analysis, isLate }: { analysis: Analysis; isLate: boolean }): ReactNode {
  const { report } = analysis;
  const own = useOwnClients(report);
  const hasOwn = own.length > 0;
  const clients = hasOwn ? own : report.clients;
  const failures = !hasOwn && describeFailingFrameworks(report);
  const [openId, setOpenId] = useState<string>();
  const showsFailures = failures && openId === FRAMEWORKS;
  const open = showsFailures ? failingFrameworksIn(report) : clients.filter(({ client }) => client === openId);

  const opening = (id: string): ComponentProps<"button"> => ({
    id: `chip-${id}`,
    "aria-expanded": id === openId,
    onClick: () => setOpenId(id === openId ? undefined : id),
  });

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== "Escape" || open.length === 0) return;
    focusOn(openId!);
    setOpenId(undefined);
  }

  function showOfficialClients(): void {
    // The button goes, so the focus moves to a chip that is only then there.
    flushSync(clearOwnClients);
    focusOn(report.clients[0]!.client);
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
          data-tone={STANDING_TONES[standingOf(prediction)]}
          {...opening(prediction.client)}
        >
          <ClientChip name={prediction.name} standing={standingOf(prediction)} />
        </button>
      ))}
      {hasOwn && (
        <button className={controls.quiet} onClick={showOfficialClients}>
          Reset to official clients
        </button>
      )}
      {failures && (
        <p>
          <Prose>{failures}</Prose>{" "}
          <button className={`${controls.jump} ${controls.link}`} {...opening(FRAMEWORKS)}>
            What to do
          </button>
        </p>
      )}
      {open[0] && (
        <section
          className={layouts.stack}
          aria-label={showsFailures ? "Frameworks that fail" : open[0].name}
          aria-live="polite"
          tabIndex={0}
        >
          <ErrorBoundary>
            {open.map((prediction) => (
              <div key={prediction.client} className={layouts.stack}>
                <Prediction group={[prediction]} analysis={analysis} heading="h2" />
              </div>
            ))}
          </ErrorBoundary>
        </section>
      )}
    </div>
  );
}
