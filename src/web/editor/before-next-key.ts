import type { Dispatch } from "react";
import { flushSync } from "react-dom";

/**
 * An edit may open another document, which must be in the editor before the next key; React alone would wait.
 * The edits of one key render together, or the first one's text would be written back over the second.
 */
export function beforeNextKey<Action>(dispatch: Dispatch<Action>): Dispatch<Action> {
  const waiting: Action[] = [];
  const flush = (): void => flushSync(() => waiting.splice(0).forEach((action) => dispatch(action)));
  return (action) => {
    if (waiting.push(action) === 1) queueMicrotask(flush);
  };
}
