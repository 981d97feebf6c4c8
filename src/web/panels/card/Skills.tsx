import type { ReactNode } from "react";
import type { Card } from "../../../core/card/card.ts";
import { securityOf } from "../../../core/card/describe-security.ts";
import type { Place } from "../../../core/json/place.ts";
import { capitalised } from "../../../core/words.ts";
import { Paged } from "../../ui/Paged.tsx";
import { CardText, Chips, Field, Jump, Row, Value } from "./parts.tsx";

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
  const security = securityOf(card, skill);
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
        {security && (
          <Row term="Sign-in">
            <Jump to={security.place}>
              <CardText>{capitalised(security.sentence)}</CardText>
            </Jump>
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
