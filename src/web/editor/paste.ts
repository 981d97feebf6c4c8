// A paste over the whole text bypasses the editor, which would change its line ends.
import { isPrivateKey } from "../../core/secrets/detect.ts";
import { PRIVATE_KEY_REFUSED } from "../workspace/private-keys.ts";
import { type Action, notify } from "../workspace/state.ts";

export const pasted = (text: string): Action => ({ type: "edit", text, kind: "overwrite" });

export async function pasteFromClipboard(): Promise<Action> {
  try {
    const text = await navigator.clipboard.readText();
    if (isPrivateKey(text)) return PRIVATE_KEY_REFUSED;
    return text === "" ? notify("warning", "The clipboard holds no text.") : pasted(text);
  } catch {
    return notify("error", "The browser refused to read the clipboard. Touch and hold the text to paste there.");
  }
}
