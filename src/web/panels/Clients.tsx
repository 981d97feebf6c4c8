import type { ReactNode } from "react";
import { type ClientGroup, groupClients } from "../../core/clients/describe.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import FrameworkChoice from "./FrameworkChoice.tsx";
import { OwnClients } from "./OwnClients.tsx";
import Prediction from "./Prediction.tsx";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";

export default function Clients({ analysis }: { analysis: Analysis }): ReactNode {
  const { report } = analysis;
  const groups = groupClients(report.clients, (prediction) => {
    const { client, card, interface: picked, signIn, reasons, drops, address, olderRelease } = prediction;
    const causes = reasons.concat(drops).map(({ id }) => id);
    return [card, picked, signIn?.requirements, causes, address, olderRelease && client];
  });
  const boxesOf = (shown: ClientGroup[]): ReactNode => (
    <ul className={layouts.boxes}>
      {shown.map((group) => (
        <li key={group[0].client}>
          <Prediction group={group} analysis={analysis} heading="h3" />
        </li>
      ))}
    </ul>
  );
  return (
    <div className={layouts.sections}>
      <OwnClients report={report} />
      <section>
        <h2>Official clients</h2>
        <p className={typography.muted}>
          A prediction for each client at its default settings; no SDK runs here. Clients that do the same share a box.
        </p>
        {boxesOf(groups)}
        {groups.some(([{ usable }]) => !usable) && <FrameworkChoice analysis={analysis} />}
      </section>
      <section>
        <h2>Frameworks</h2>
        <p className={typography.muted}>
          Each builds its client on an official SDK, and can refuse a card or miss an answer that the SDK takes.
        </p>
        {boxesOf(report.frameworkClients.map((prediction) => [prediction]))}
      </section>
    </div>
  );
}
