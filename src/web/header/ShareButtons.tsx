import { type ReactNode, useState } from "react";
import type { AnalysisInput } from "../analysis/Analyzer.ts";
import { copyText } from "../ui/clipboard.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { notify, useDispatch } from "../workspace/state.ts";
import { prepare, type ShareKind } from "./sharing.ts";

interface Question {
  kind: ShareKind;
  /** The input that was scanned. Confirming shares this one, even if the text has changed since. */
  input: AnalysisInput;
  reasons: string[];
}

/** Both hand the whole text to other people, and so ask first when that may give something away. */
export function ShareButtons({ input }: { input: AnalysisInput }): ReactNode {
  const dispatch = useDispatch();
  const [question, setQuestion] = useState<Question>();

  async function share(kind: ShareKind, shared: AnalysisInput, isConfirmed: boolean): Promise<void> {
    const preparing = prepare(kind, shared, isConfirmed);
    const copying = copyText(preparing.then((prepared) => ("text" in prepared ? prepared.text : Promise.reject())));
    try {
      const prepared = await preparing;
      if ("text" in prepared) dispatch(prepared.notice(await copying));
      else setQuestion({ kind, input: shared, reasons: prepared.reasons });
    } catch (error) {
      dispatch(notify("error", `Nothing was copied. ${(error as Error).message}`));
    }
  }

  return (
    <>
      <button onClick={() => void share("Copy report", input, false)}>Copy report</button>
      <button onClick={() => void share("Share", input, false)}>Share</button>
      {question && (
        <Dialog
          title="Check before you share"
          confirm={`${question.kind} anyway`}
          onConfirm={() => void share(question.kind, question.input, true)}
          onClose={() => setQuestion(undefined)}
        >
          <p>The link holds the whole text, and anyone who gets it can read all of it.</p>
          <Paged items={question.reasons} className="bullets">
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
