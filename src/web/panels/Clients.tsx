import type { ReactNode } from "react";
import { groupClients } from "../../core/clients/describe.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import Prediction from "./Prediction.tsx";

export default function Clients({ analysis }: { analysis: Analysis }): ReactNode {
  const groups = groupClients(analysis.report.clients, ({ card, interface: picked, signIn, reasons, drops }) => [
    card,
    picked,
    signIn?.summary,
    reasons,
    drops,
  ]);
  return (
    <div className="sections">
      <section>
        <h2>Official clients</h2>
        <p className="muted">
          A prediction for each client at its default settings; no SDK runs here. Clients that do the same share a box.
        </p>
        <ul className="boxes">
          {groups.map((group) => (
            <li key={group[0].client}>
              <Prediction group={group} analysis={analysis} heading="h3" />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
