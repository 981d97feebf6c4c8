import { fstatSync, writeFileSync } from "node:fs";
import { fileError } from "../node/read.ts";

const STANDARD_OUTPUT = 1;

/** The only way to standard output. Resolves once the whole text is written, and otherwise rejects with the cause. */
export async function print(text: string): Promise<void> {
  if (text === "") return;
  try {
    // On a file, process.stdout takes a short write for a whole one.
    if (fstatSync(STANDARD_OUTPUT).isFile()) writeFileSync(STANDARD_OUTPUT, text);
    else await writeTo(process.stdout, text);
  } catch (error) {
    throw fileError("Cannot write the output", error);
  }
}

function writeTo(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.once("error", reject).write(text, (error) => {
      if (error) return reject(error);
      stream.off("error", reject);
      resolve();
    });
  });
}
