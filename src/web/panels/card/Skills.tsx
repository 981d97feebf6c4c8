import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import type { Place } from "../../../core/json/place.ts";
import { isObject, isSameJson } from "../../../core/json/value.ts";
import { securityOf } from "../../../core/security/describe.ts";
import { unreadSecurityOf } from "../../../core/security/details.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Misnamed } from "./Misnamed.tsx";
import { Requirements } from "./Requirements.tsx";
import { Caveat, Chips, Field, Jump, Definition, Value } from "./parts.tsx";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./Skills.module.css";

const SHOWN = ["id", "name", "description", "tags", "inputModes", "outputModes", "examples"];

export function Skills({ card }: { card: Card }): ReactNode {
  const list = card.root.field("skills");
  const skills = list.items().filter((skill) => skill.hasText() || isObject(skill.value));
  const [takes, returns] = [card.root.field("defaultInputModes"), card.root.field("defaultOutputModes")];
  return (
    <section>
      <h2>Skills</h2>
      {skills.length === 0 && <p className={typography.absent}>None that can be read.</p>}
      <Paged items={skills} className={layouts.boxes}>
        {(skill) => (skill.hasText() ? <BareSkill skill={skill} /> : <Skill card={card} skill={skill} />)}
      </Paged>
      <dl className={layouts.rows}>
        <Definition term="The agent takes">
          <Chips at={takes} />
        </Definition>
        <Definition term="It returns">
          <Chips at={returns} />
        </Definition>
      </dl>
      <Misnamed card={card} places={[list, takes, returns]} />
    </section>
  );
}

function BareSkill({ skill }: { skill: Place }): ReactNode {
  return (
    <li>
      <strong>
        <Field at={skill} missing="" />
      </strong>
      <Caveat>Only a string, which clients do not read as a skill.</Caveat>
    </li>
  );
}

function Skill({ card, skill }: { card: Card; skill: Place }): ReactNode {
  const examples = skill.field("examples").items();
  const hasSecurity = securityOf(card, skill) !== undefined || unreadSecurityOf(card, skill).length > 0;
  /** Only modes that differ from the agent's own. */
  function modes(term: string, own: Place, usual: Place): ReactNode {
    if (own.texts.length === 0 || isSameJson(own.value, usual.value)) return null;
    return (
      <Definition term={term}>
        <Chips at={own} />
      </Definition>
    );
  }
  return (
    <li>
      <Jump to={skill}>
        <span className={layouts.headline}>
          <strong>
            <Value at={skill.field("name")} missing="No name" />
          </strong>
          <span className={`${typography.mono} ${typography.muted}`}>
            <Value at={skill.field("id")} missing="no id" />
          </span>
        </span>
        <Value at={skill.field("description")} missing="No description" />
      </Jump>
      <dl className={layouts.rows}>
        <Definition term="Tags">
          <Chips at={skill.field("tags")} />
        </Definition>
        {modes("Takes", skill.field("inputModes"), card.root.field("defaultInputModes"))}
        {modes("Returns", skill.field("outputModes"), card.root.field("defaultOutputModes"))}
        {hasSecurity && (
          <Definition term="Sign-in">
            <Requirements card={card} owner={skill} />
          </Definition>
        )}
        {examples.length > 0 && (
          <Definition term="Examples">
            <Paged items={examples} className={styles.quotes}>
              {(example) => (
                <li>
                  <Field at={example} missing="not a text" />
                </li>
              )}
            </Paged>
          </Definition>
        )}
      </dl>
      <Misnamed card={card} places={SHOWN.map((name) => skill.field(name))} />
    </li>
  );
}
