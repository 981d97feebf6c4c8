import type { ReactNode } from "react";
import { groupClients } from "../../core/clients/describe.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import FrameworkChoice from "./FrameworkChoice.tsx";
import Prediction from "./Prediction.tsx";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";

export default function Clients({ analysis }: { analysis: Analysis }): ReactNode {
  const groups = groupClients(analysis.report.clients, (prediction) => {
    const { client, card, interface: picked, signIn, reasons, drops, address, olderRelease } = prediction;
    const causes = reasons.concat(drops).map(({ id }) => id);
    return [card, picked, signIn?.requirements, causes, address, olderRelease && client];
  });
  return (
    <div className={layouts.sections}>
      <section>
        <h2>Official clients</h2>
        <p className={typography.muted}>
          A prediction for each client at its default settings; no SDK runs here. Clients that do the same share a box.
        </p>
        <ul className={layouts.boxes}>
          {groups.map((group) => (
            <li key={group[0].client}>
              <Prediction group={group} analysis={analysis} heading="h3" />
            </li>
          ))}
        </ul>
        {groups.some(([{ usable }]) => !usable) && <FrameworkChoice analysis={analysis} />}
      </section>
    </div>
  );
}
