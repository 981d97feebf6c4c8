// The page stores and shares what it is given, and it signs nothing, so it refuses private keys.
import { type Dispatch, useEffect } from "react";
import { isPrivateKey } from "../../core/secrets/detect.ts";
import { type Action, notify } from "./state.ts";

export const PRIVATE_KEY_REFUSED = notify(
  "warning",
  "That is a private key, so the page has neither used nor kept it. To verify a card, paste the public key under Signatures.",
);

/** Stops the paste before it reaches a field or the editor. */
export function useRefusalOfPrivateKeys(dispatch: Dispatch<Action>): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      if (!isPrivateKey(event.clipboardData?.getData("text/plain") ?? "")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      dispatch(PRIVATE_KEY_REFUSED);
    }
    addEventListener("paste", onPaste, { capture: true });
    return () => removeEventListener("paste", onPaste, { capture: true });
  }, [dispatch]);
}
