import { type ReactNode, useState } from "react";
import { copyText } from "../ui/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { useAction } from "../workspace/useAction.ts";
import { prepare, type Shared, type ShareKind } from "./sharing.ts";
import typography from "../ui/typography.module.css";

interface Confirmation {
  kind: ShareKind;
  /** The input that was scanned. Confirming shares this one, even if the text has changed since. */
  input: Shared;
  reasons: string[];
}

interface Sharing {
  kind: ShareKind;
  shared: Shared;
  preparing: ReturnType<typeof prepare>;
  copying: Promise<boolean>;
}

/** Both buttons copy the whole card, so they ask first if it may hold something private. */
export function ShareButtons({ input }: { input: Shared }): ReactNode {
  const [question, setQuestion] = useState<Confirmation>();
  const finish = useAction(async ({ kind, shared, preparing, copying }: Sharing) => {
    const prepared = await preparing;
    if ("text" in prepared) return prepared.notice(await copying);
    setQuestion({ kind, input: shared, reasons: prepared.reasons });
    return undefined;
  }, "Nothing was copied.");

  // A browser allows the copy only if it begins within the click.
  function share(kind: ShareKind, shared: Shared, isConfirmed: boolean): void {
    const preparing = prepare(kind, shared, isConfirmed);
    const copying = copyText(preparing.then((prepared) => ("text" in prepared ? prepared.text : Promise.reject())));
    finish({ kind, shared, preparing, copying });
  }

  return (
    <>
      <button onClick={() => share("Copy report", input, false)}>Copy report</button>
      <button onClick={() => share("Share", input, false)}>Share</button>
      {question && (
        <Dialog
          title="Check before you share"
          confirm={`${question.kind} anyway`}
          onConfirm={() => share(question.kind, question.input, true)}
          onClose={() => setQuestion(undefined)}
        >
          <p>The link holds the whole text, and anyone who gets it can read all of it.</p>
          <Paged items={question.reasons} className={typography.bullets}>
            {(reason) => (
              <li>
                <Prose>{reason}</Prose>
              </li>
            )}
          </Paged>
        </Dialog>
      )}
    </>
  );
}
