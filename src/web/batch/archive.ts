import { strToU8, zipSync } from "fflate";
import { type Content, fileNameOf } from "../workspace/document.ts";

/** A zip of the documents' texts. Files from different folders often share a name, so repeats are numbered. */
export function archiveOf(docs: Content[]): Uint8Array<ArrayBuffer> {
  const files = new Map<string, Uint8Array>();
  for (const doc of docs.filter(({ fault }) => !fault)) {
    let name = fileNameOf(doc);
    for (let count = 2; files.has(name); count++) name = fileNameOf(doc).replace(/(\.[^.]*)?$/, ` (${count})$1`);
    files.set(name, strToU8(doc.text));
  }
  return zipSync(Object.fromEntries(files));
}
