// How a card's values are shown. Each takes whatever is at a place, and shows it only as text.
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { parseWebUrl } from "../../../core/common/urls.ts";
import { visible } from "../../../core/common/words.ts";
import { blankBom } from "../../../core/json/decode.ts";
import { Lines } from "../../../core/json/lines.ts";
import { locate } from "../../../core/json/locate.ts";
import { nearestExisting, type Place } from "../../../core/json/place.ts";
import { IS_TOUCH } from "../../editor/PlainEditor.tsx";
import { Mark } from "../../ui/Mark.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { useReveal } from "../reveal.ts";
import controls from "../../ui/controls.module.css";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";
import styles from "./parts.module.css";

const LONGEST_SHOWN = 2000;

export function CardText({ children }: { children: string }): ReactNode {
  const shown = children.length > LONGEST_SHOWN ? `${children.slice(0, LONGEST_SHOWN)}…` : children;
  return <bdi className={styles.cardText}>{shown.replace(/[^\r\n\t]+/g, visible)}</bdi>;
}

export function Value({ at, missing }: { at: Place; missing: string }): ReactNode {
  const text = typeof at.value === "number" ? String(at.value) : at.text;
  return text === undefined ? <span className={typography.absent}>{missing}</span> : <CardText>{text}</CardText>;
}

/** A drag over text ends in a click too. */
function endsDrag({ currentTarget }: MouseEvent): boolean {
  const selection = getSelection();
  return selection?.isCollapsed === false && selection.containsNode(currentTarget, true);
}

/** Selects the JSON of what it shows. It is no `<button>`, in which a drag cannot start a selection. */
export function Jump({ to, children }: { to: Place; children: ReactNode }): ReactNode {
  const { select, cardText } = useReveal();
  // On a touch screen nothing shows that the text is a control, and a jump would scroll away and raise the keyboard.
  if (IS_TOUCH) return <span className={styles.plain}>{children}</span>;
  function reveal(): void {
    if (cardText === undefined) return;
    const { key, value } = locate(blankBom(cardText), [nearestExisting(to)])[0]!;
    select(new Lines(cardText).rangeOf({ start: (key ?? value).start, end: value.end }));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    // The key would otherwise be typed over the selection in the editor.
    event.preventDefault();
    reveal();
  }
  return (
    <span
      className={controls.jump}
      role="button"
      tabIndex={0}
      onClick={(event) => endsDrag(event) || reveal()}
      onKeyDown={onKeyDown}
    >
      {children}
    </span>
  );
}

export function Field({ at, missing }: { at: Place; missing: string }): ReactNode {
  return (
    <Jump to={at}>
      <Value at={at} missing={missing} />
    </Jump>
  );
}

export function WebLink({ at }: { at: Place }): ReactNode {
  const url = parseWebUrl(at.text ?? "");
  if (!url) return <Field at={at} missing="no address" />;
  // The parsed form shows the host that the link really leads to. It stands outside the link, where a drag selects it.
  return (
    <span className={layouts.headline}>
      <Jump to={at}>
        <CardText>{url.origin + url.pathname.replace(/^\/$/, "") + url.search + url.hash}</CardText>
      </Jump>
      <a href={url.href} target="_blank" rel="noreferrer nofollow" aria-label={`Open ${url.host}`}>
        Open
      </a>
    </span>
  );
}

export function Chips({ at }: { at: Place }): ReactNode {
  const items = at.hasText() ? [at] : at.items().filter((item) => item.hasText());
  if (items.length === 0) return <span className={typography.absent}>none</span>;
  return (
    <Paged items={items} className={layouts.chips}>
      {(item) => (
        <li className={styles.chip}>
          <Field at={item} missing="" />
        </li>
      )}
    </Paged>
  );
}

interface DefinitionProps {
  term: string;
  /** On a phone an address goes below its term, where it has the full width. */
  isAddress?: boolean;
  children: ReactNode;
}

export function Definition({ term, isAddress, children }: DefinitionProps): ReactNode {
  return (
    <>
      <dt>{term}</dt>
      <dd className={isAddress ? styles.address : undefined}>{children}</dd>
    </>
  );
}

/** Says where clients do not read what the card states. */
export function Caveat({ children }: { children: string }): ReactNode {
  return (
    <p className={styles.caveat}>
      <Mark tone="warning" />
      <span>
        <Prose>{visible(children.slice(0, LONGEST_SHOWN))}</Prose>
      </span>
    </p>
  );
}
