import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { securityOf } from "../../../core/card/describe-security.ts";
import { unreadSecurityOf } from "../../../core/card/security-details.ts";
import type { Place } from "../../../core/json/place.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Chips, Field, Jump, Row, Value } from "./parts.tsx";
import { Requirements } from "./Requirements.tsx";

export function Skills({ card }: { card: Card }): ReactNode {
  return (
    <section>
      <h2>Skills</h2>
      {card.skills.length === 0 && <p className="absent">None that can be read.</p>}
      <Paged items={card.skills} className="boxes">
        {(skill) => <Skill card={card} skill={skill} />}
      </Paged>
    </section>
  );
}

function Skill({ card, skill }: { card: Card; skill: Place }): ReactNode {
  const examples = skill.field("examples").items();
  const hasSecurity = securityOf(card, skill) !== undefined || unreadSecurityOf(card, skill).length > 0;
  const modes = (own: string, fallback: string): Place =>
    skill.field(own).texts.length > 0 ? skill.field(own) : card.root.field(fallback);
  return (
    <li>
      <Jump to={skill}>
        <span className="headline">
          <strong>
            <Value at={skill.field("name")} missing="No name" />
          </strong>
          <span className="mono muted">
            <Value at={skill.field("id")} missing="no id" />
          </span>
        </span>
        <Value at={skill.field("description")} missing="No description" />
      </Jump>
      <dl className="rows">
        <Row term="Tags">
          <Chips at={skill.field("tags")} />
        </Row>
        <Row term="Takes">
          <Chips at={modes("inputModes", "defaultInputModes")} />
        </Row>
        <Row term="Returns">
          <Chips at={modes("outputModes", "defaultOutputModes")} />
        </Row>
        {hasSecurity && (
          <Row term="Sign-in">
            <Requirements card={card} owner={skill} />
          </Row>
        )}
        {examples.length > 0 && (
          <Row term="Examples">
            <Paged items={examples} className="quotes">
              {(example) => (
                <li>
                  <Field at={example} missing="not a text" />
                </li>
              )}
            </Paged>
          </Row>
        )}
      </dl>
    </li>
  );
}
