import { type ChangeEvent, type ReactNode, useRef } from "react";
import { pasteFromClipboard } from "../editor/paste.ts";
import { IS_TOUCH } from "../editor/PlainEditor.tsx";
import { useDispatch } from "../workspace/state.ts";
import { Examples } from "./Examples.tsx";

export function OpenControls({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const dispatch = useDispatch();
  const picker = useRef<HTMLInputElement>(null);

  function pickFiles({ target }: ChangeEvent<HTMLInputElement>): void {
    onFiles([...(target.files ?? [])]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
  }

  return (
    <>
      {IS_TOUCH && <button onClick={() => void pasteFromClipboard(dispatch)}>Paste</button>}
      <button onClick={() => picker.current!.click()}>Open file</button>
      <input ref={picker} type="file" multiple hidden onChange={pickFiles} />
      <Examples />
    </>
  );
}
