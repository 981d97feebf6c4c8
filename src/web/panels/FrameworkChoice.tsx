import type { ReactNode } from "react";
import { FRAMEWORKS } from "../../core/frameworks/index.ts";
import { capitalised } from "../../core/common/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { useDispatch } from "../workspace/state.ts";
import controls from "../ui/controls.module.css";
import styles from "./FrameworkChoice.module.css";

/** Says which framework the remedies are for, and lets the user name another. */
export default function FrameworkChoice({ analysis: { report, settings } }: { analysis: Analysis }): ReactNode {
  const dispatch = useDispatch();
  const { servedBy } = report;
  return (
    <p className={styles.choice}>
      <span>{servedBy ? `The remedies are for ${servedBy.name}.` : "Does a framework make this card?"}</span>
      <select
        aria-label="Framework"
        className={controls.quiet}
        value={settings.framework ?? ""}
        onChange={({ target }) => dispatch({ type: "framework", id: target.value || undefined })}
      >
        <option value="">{settings.framework ? "Detect it" : servedBy ? "Name another" : "Name it"}</option>
        {FRAMEWORKS.map(({ id, name }) => (
          <option key={id} value={id}>
            {name.startsWith("the ") ? capitalised(name) : name}
          </option>
        ))}
      </select>
    </p>
  );
}
