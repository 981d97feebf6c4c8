import { type ReactNode, useMemo } from "react";
import { visible } from "../../core/common/words.ts";
import { blankBom } from "../../core/json/decode.ts";
import { isObject, tryParse } from "../../core/json/value.ts";
import { Paged } from "../ui/Paged.tsx";
import type { Version } from "../workspace/versions.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";

export const VERSION_TITLES: Record<Version["kind"], string> = {
  opened: "As opened",
  repair: "Before a repair",
  conversion: "Before a conversion",
  paste: "Before a paste",
  deletion: "Before a deletion",
  undo: "Before an undo",
};

interface Props {
  versions: Version[];
  onChoose: (version: Version) => void;
}

export function Versions({ versions, onChoose }: Props): ReactNode {
  return (
    <Paged items={versions} label="Versions">
      {(version) => (
        <li className={typography.facts}>
          <button className={`${controls.jump} ${controls.link}`} onClick={() => onChoose(version)}>
            {VERSION_TITLES[version.kind]}
          </button>
          <CardVersion text={version.text} />
          <Time time={version.time} />
        </li>
      )}
    </Paged>
  );
}

const LONGEST_SHOWN = 40;

/** The card's own `version`, if it has one. */
export function CardVersion({ text }: { text: string }): ReactNode {
  const version = useMemo(() => {
    const card = tryParse(blankBom(text));
    return isObject(card) ? card.version : undefined;
  }, [text]);
  if (!version || typeof version === "object") return null;
  return <span>version {visible(String(version).slice(0, LONGEST_SHOWN))}</span>;
}

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ time }: { time: number }): ReactNode {
  return <time dateTime={new Date(time).toISOString()}>{times.format(time)}</time>;
}
