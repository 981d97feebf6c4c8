import { type ReactNode, useId } from "react";
import { type Flow, TARGETS } from "./repairs.ts";
import styles from "./Targets.module.css";

export function Targets({ chosen, onChoose }: { chosen: Flow; onChoose: (flow: Flow) => void }): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.targets}>
      <legend>Write the card for clients of</legend>
      {TARGETS.map(({ label, flow }) => (
        <label key={label}>
          <input type="radio" name={name} checked={flow === chosen} onChange={() => onChoose(flow)} /> {label}
        </label>
      ))}
    </fieldset>
  );
}
