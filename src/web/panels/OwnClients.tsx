import type { ReactNode } from "react";
import { namesOf } from "../../core/clients/describe.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import type { Report } from "../../core/report/report.ts";
import { clearOwnClients, toggleOwnClient, useOwnClients } from "../storage/own-clients.ts";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./OwnClients.module.css";

/** Lets the user choose the clients that the chips show. */
export function OwnClients({ report }: { report: Report }): ReactNode {
  const own = useOwnClients(report);
  const choices = (legend: string, clients: ClientPrediction[]): ReactNode => (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {clients.map((prediction) => (
        <label key={prediction.client}>
          <input
            type="checkbox"
            checked={own.includes(prediction)}
            onChange={() => toggleOwnClient(prediction.client)}
          />
          {prediction.name}
        </label>
      ))}
    </fieldset>
  );
  return (
    <details>
      <summary>{own.length > 0 ? `Your clients: ${namesOf(own)}` : "Choose your clients"}</summary>
      <div className={layouts.stack}>
        <p className={typography.muted}>
          The chips under the verdict show only the clients that you tick, for every card. This browser remembers them.
        </p>
        {choices("Official clients", report.clients)}
        {choices("Frameworks", report.frameworkClients)}
        <div className={layouts.buttons}>
          <button onClick={clearOwnClients}>Clear the choice</button>
        </div>
      </div>
    </details>
  );
}
