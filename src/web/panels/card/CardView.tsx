import { memo, type ReactNode } from "react";
import { type Card, salvageCard } from "../../../core/card/card.ts";
import { editBetween } from "../../../core/json/edits.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { isReadable } from "../../analysis/useAnalysis.ts";
import { useCard } from "../../analysis/useCard.ts";
import { Status } from "../../ui/Mark.tsx";
import { CallIt } from "./CallIt.tsx";
import { Capabilities } from "./Capabilities.tsx";
import { Interfaces } from "./Interfaces.tsx";
import { Misnamed } from "./Misnamed.tsx";
import { Security } from "./Security.tsx";
import { Skills } from "./Skills.tsx";
import { Field, Definition, WebLink } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./CardView.module.css";

interface Props {
  analysis: Analysis;
  /** Equals `analysis`, unless the text is no longer a card. */
  lastReadable?: Analysis;
}

/** What to show for a text that is no card: the last readable one in mid-edit, or else whatever can be made out. */
function fallbackCard(text: string, last: Card | undefined): { card?: Card; caveat?: string } {
  const edit = last && editBetween(last.json, text);
  const isMidEdit = edit && edit.end - edit.start < last.json.length / 2;
  const salvaged = isMidEdit ? undefined : salvageCard(text);
  if (salvaged) return { card: salvaged, caveat: "Clients cannot read this text. This is what can be made out in it." };
  return { card: last, caveat: "The text cannot be read now, so this is the last readable card." };
}

export default memo(function CardView({ analysis, lastReadable }: Props): ReactNode {
  const last = useCard(lastReadable);
  const { card, caveat } = isReadable(analysis) ? { card: last } : fallbackCard(analysis.text, last);
  if (!card) return <p className={typography.empty}>The text is not a card. Problems says why.</p>;
  return (
    <div className={layouts.sections}>
      {caveat && (
        <p className={typography.callout}>
          <Status tone="warning">{caveat}</Status>
        </p>
      )}
      <Purpose card={card} />
      <Skills card={card} />
      <Interfaces card={card} />
      <Security card={card} predictions={isReadable(analysis) ? analysis.report.clients : []} />
      {!caveat && <CallIt analysis={analysis} />}
      <Capabilities card={card} />
      <About card={card} />
    </div>
  );
});

function Purpose({ card }: { card: Card }): ReactNode {
  const { root } = card;
  return (
    <section>
      <h2 className={styles.name}>
        <Field at={root.field("name")} missing="No name" />
      </h2>
      <p>
        <Field at={root.field("description")} missing="No description" />
      </p>
      <Misnamed card={card} places={[root.field("name"), root.field("description")]} />
    </section>
  );
}

function About({ card }: { card: Card }): ReactNode {
  const { root } = card;
  const [version, provider] = [root.field("version"), root.field("provider")];
  const [documentation, icon] = [root.field("documentationUrl"), root.field("iconUrl")];
  return (
    <section>
      <h2>About</h2>
      <dl className={layouts.rows}>
        <Definition term="Version">
          <Field at={version} missing="not given" />
        </Definition>
        <Definition term="Provider">
          <Field at={provider.hasText() ? provider : provider.field("organization")} missing="not given" />
        </Definition>
        {provider.field("url").hasText() && (
          <Definition term="Website" isAddress>
            <WebLink at={provider.field("url")} />
          </Definition>
        )}
        {documentation.hasText() && (
          <Definition term="Documentation" isAddress>
            <WebLink at={documentation} />
          </Definition>
        )}
        {icon.hasText() && (
          <Definition term="Icon" isAddress>
            <WebLink at={icon} />
          </Definition>
        )}
      </dl>
      <Misnamed card={card} places={[version, provider, ...provider.members(), documentation, icon]} />
    </section>
  );
}
