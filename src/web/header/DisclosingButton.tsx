import { type ReactNode, useState } from "react";
import type { Analysis } from "../../core/check.ts";
import { hiddenCharacter } from "../../core/rules/card/content/hidden-character.ts";
import { secret } from "../../core/rules/card/security/secret.ts";
import { secretIn } from "../../core/secrets.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";

interface Props {
  analysis: Analysis;
  onConfirm: () => void;
  children: string;
}

function reasonsToHoldBack({ card, text, problems }: Analysis): string[] {
  if (card)
    return problems.filter(({ rule }) => rule === secret || rule === hiddenCharacter).map(({ message }) => message);
  // No card rule runs on a broken text, and pasted curl output is where tokens hide.
  const found = secretIn(text);
  return found ? [`The text seems to hold ${found}.`] : [];
}

/** A button that hands the whole text to other people, and so asks first when that may give something away. */
export function DisclosingButton({ analysis, onConfirm, children }: Props): ReactNode {
  const [reasons, setReasons] = useState<string[]>([]);

  function ask(): void {
    const found = reasonsToHoldBack(analysis);
    if (found.length === 0) onConfirm();
    else setReasons(found);
  }

  return (
    <>
      <button onClick={ask}>{children}</button>
      {reasons.length > 0 && (
        <Dialog
          title="Check before you share"
          confirm={`${children} anyway`}
          onConfirm={onConfirm}
          onClose={() => setReasons([])}
        >
          <p>The link holds the whole text, and anyone who gets it can read all of it.</p>
          <Paged items={reasons} className="bullets">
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
