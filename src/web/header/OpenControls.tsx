import { type ChangeEvent, type ReactNode, useRef } from "react";
import { EXAMPLES } from "../examples.ts";
import { useDispatch } from "../workspace/state.ts";

export function OpenControls({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const dispatch = useDispatch();
  const picker = useRef<HTMLInputElement>(null);

  function pickFiles({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles([...(target.files ?? [])]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  function pickExample({ target }: ChangeEvent<HTMLSelectElement>): void {
    const name = target.value as keyof typeof EXAMPLES;
    dispatch({ type: "load", doc: { text: EXAMPLES[name] }, says: `Opened the example "${name}".` });
  }

  return (
    <>
      <button onClick={() => picker.current!.click()}>Open file</button>
      <input ref={picker} type="file" multiple hidden onChange={pickFiles} />
      <select aria-label="Examples" className="examples" value="" onChange={pickExample}>
        <option value="" hidden>
          Examples
        </option>
        {Object.keys(EXAMPLES).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  );
}
