import { fstatSync, writeFileSync } from "node:fs";
import { InputError } from "../inspect/address.ts";
import { fileError } from "../node/read.ts";

const STANDARD_OUTPUT = 1;

export class OutputError extends InputError {}

/** The only way to standard output. Resolves once the whole text is written, and otherwise rejects with the cause. */
export async function print(text: string): Promise<void> {
  if (text === "") return;
  try {
    // On a file, process.stdout takes a short write for a whole one.
    if (fstatSync(STANDARD_OUTPUT).isFile()) writeFileSync(STANDARD_OUTPUT, text);
    else await writeTo(process.stdout, text);
  } catch (error) {
    throw new OutputError(fileError("Cannot write the output", error).message);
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
