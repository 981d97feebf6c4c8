import { type ChangeEvent, type ReactNode, useRef } from "react";
import { Examples } from "./Examples.tsx";

export function OpenControls({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  function pickFiles({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles([...(target.files ?? [])]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  return (
    <>
      <button onClick={() => picker.current!.click()}>Open file</button>
      <input ref={picker} type="file" multiple hidden onChange={pickFiles} />
      <Examples />
    </>
  );
}
