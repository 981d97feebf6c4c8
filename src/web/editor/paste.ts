// What is pasted decides what happens. Only a fragment is left to the editor, which would change a card's line ends.
import type { Dispatch } from "react";
import { isPrivateKey } from "../../core/secrets/detect.ts";
import { READER_LINK } from "../route.ts";
import { cancelDialogs } from "../ui/Dialog.tsx";
import { usePaste } from "../ui/usePaste.ts";
import { openLink } from "../workspace/links.ts";
import { PRIVATE_KEY_REFUSED } from "../workspace/private-keys.ts";
import { type Action, type CardDocument, notify, useDispatch } from "../workspace/state.ts";
import type { Selection } from "./editor-props.ts";
import { kindOfPasted, type PastedKind } from "./pasted-kind.ts";

/** Takes every paste on the page, but for those in a text field other than the editor. */
export function usePasteInReader(doc: CardDocument, readSelection: () => Selection | undefined): void {
  const dispatch = useDispatch();
  usePaste((text, isInTextField) => {
    const selection = readSelection();
    if (!selection && isInTextField) return false;
    const kind = kindOfPasted(text);
    if (selection && isInserted(kind, selection)) return false;
    cancelDialogs();
    if (document.querySelector("main[hidden]")) location.hash = READER_LINK;
    if (kind !== "fragment" || doc.text.trim() === "") openPasted(text, kind, dispatch);
    else
      dispatch(selection ? { type: "edit", text, kind: "overwrite" } : offerToOpen(text, "click in the editor first"));
    return true;
  });
}

function isInserted(kind: PastedKind, [before, selected, after]: Selection): boolean {
  if (before.trim() === "" && after.trim() === "") return false;
  if (kind !== "address") return kind === "fragment";
  // Cards are full of addresses, so an address is inserted wherever it can be a value.
  const line = before.slice(before.lastIndexOf("\n") + 1).replace(/\\./g, "");
  const isInString = line.split('"').length % 2 === 0;
  const splitsWord = selected === "" && /\p{L}{2}/u.test(before.slice(-1) + after.slice(0, 1));
  return (isInString && !splitsWord) || line.trimEnd().endsWith(":") || (selected !== "" && !selected.includes("\n"));
}

/** The button has no caret to insert a fragment at. */
export async function pasteFromClipboard(dispatch: Dispatch<Action>): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return dispatch(
      notify("error", "The browser refused to read the clipboard. Touch and hold the text to paste there."),
    );
  }
  if (text.trim() === "") dispatch(notify("warning", "The clipboard holds no text."));
  else if (isPrivateKey(text)) dispatch(PRIVATE_KEY_REFUSED);
  else if (kindOfPasted(text) === "fragment") dispatch(offerToOpen(text, "touch and hold the place in the text"));
  else openPasted(text, kindOfPasted(text), dispatch);
}

function openPasted(text: string, kind: PastedKind, dispatch: Dispatch<Action>): void {
  if (kind === "link") void openPastedLink(text).then(dispatch);
  else if (kind === "address") enterAddress(text.trim(), dispatch);
  else dispatch({ type: "paste", text });
}

/** A link that cannot be read leaves the editor alone. */
async function openPastedLink(text: string): Promise<Action> {
  const action = (await openLink(text.trim())) ?? { type: "paste", text };
  return action.type === "load" && action.doc.fault ? notify("error", action.doc.fault) : action;
}

/** The agent is not contacted until the user says so, which then takes only Enter. */
function enterAddress(address: string, dispatch: Dispatch<Action>): void {
  dispatch({ type: "address", address });
  dispatch(notify("info", "The address is in Agent URL. Press Fetch to get its card."));
  document.getElementById("address")!.focus();
}

/** The text may be anything that was on the clipboard, so it is not stored unasked. */
const offerToOpen = (text: string, howToInsert: string): Action => ({
  type: "notify",
  notice: {
    tone: "warning",
    text: `The pasted text is not a whole card. To insert it, ${howToInsert}.`,
    offer: { label: "Open it", action: { type: "paste", text } },
  },
});
