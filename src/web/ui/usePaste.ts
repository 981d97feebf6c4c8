import { receiversOf, useReceiver } from "./receivers.ts";

const receivers = receiversOf("paste");

/** Sees each paste of text first. If `take` returns true, the paste reaches nothing else. */
export function usePaste(take: (text: string, isInTextField: boolean) => boolean): void {
  useReceiver(receivers, (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !take(text, document.activeElement?.matches(":read-write") ?? false)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
