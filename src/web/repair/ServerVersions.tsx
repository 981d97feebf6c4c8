import { type ReactNode, useId } from "react";
import type { Speaks } from "../../core/repair/convert/server-versions.ts";
import { CURRENT, LEGACY } from "../../core/spec/versions.ts";
import typography from "../ui/typography.module.css";
import styles from "./ServerVersions.module.css";

const ANSWERS: [Speaks, label: string][] = [
  ["both", "Both versions"],
  [CURRENT, `${CURRENT} only`],
  [LEGACY, `${LEGACY} only`],
];

interface Props {
  speaks?: Speaks;
  /** What the live check or the framework shows. */
  known?: string;
  onChoose: (speaks: Speaks) => void;
}

/** The one question of a conversion. */
export function ServerVersions({ speaks, known, onChoose }: Props): ReactNode {
  const id = useId();
  return (
    <fieldset className={styles.versions} aria-describedby={id}>
      <legend>Which A2A versions does the server speak?</legend>
      {ANSWERS.map(([answer, label]) => (
        <label key={answer}>
          <input type="radio" name={id} checked={answer === speaks} onChange={() => onChoose(answer)} /> {label}
        </label>
      ))}
      <p id={id} className={typography.muted}>
        {known ?? "A card cannot make its server speak a version. If you are not sure, run the live check first."}
      </p>
    </fieldset>
  );
}
