/**
 * A browser allows a copy only during a click, so text that takes time to make is handed over as a promise.
 * False when that rejects, or where the browser refuses, as it does on a page served over plain http from another machine.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  // A browser that refuses never looks at the promise.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
