import { withRemedy } from "../core/report/report.ts";
import { verdictOf } from "../core/report/verdict.ts";
import { InputError } from "../inspect/address.ts";
import { policyFor, readProject } from "../node/project.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import { InvalidCardError, sign } from "../node/sign.ts";
import { readSigningKey } from "../node/signing-key.ts";
import { EXIT, exitCodeOf, print } from "./output.ts";
import { printable } from "./printable.ts";
import { replaceFile } from "./replace-file.ts";
import { readCardText } from "./rewrite-step.ts";

export interface SignFlags {
  key: string;
  kid?: string;
  jku?: string;
  write?: true;
  jwks?: true;
  config?: string;
}

const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value, null, 2)}\n`);
const tell = (lines: string[]): void => console.error(lines.map(printable).join("\n"));

/** Returns the exit code. */
export async function signInput(path: string | undefined, flags: SignFlags): Promise<number> {
  const { key, kid, jku, write, jwks } = flags;
  if (path === undefined) {
    if (!jwks) throw new InputError("Name the card to sign, or add --jwks to print only the public key set.");
    await printJson({ keys: [(await readSigningKey(key, kid)).publicKey] });
    return EXIT.valid;
  }
  const isPiped = path === STANDARD_INPUT;
  if (write && isPiped) throw new InputError("--write needs a file, not standard input.");
  if (isPiped && key === STANDARD_INPUT) throw new InputError("Standard input can give the card or the key, not both.");
  if (jwks && !write) throw new InputError("Only one of the card and the key set can be printed. Add --write.");
  const policy = policyFor(await readProject(flags.config), isPiped ? undefined : path);

  try {
    const before = await readCardText(path);
    const { text, notes, result, keySet } = await sign(before, { ...policy, key, kid, jku });
    if (write) replaceFile(path, text, before);
    else await print(text);
    if (jwks) await printJson(keySet);
    tell([...notes, `${write ? `Wrote ${path}` : "Result"}: ${verdictOf(result).join(" · ")}`]);
    return exitCodeOf(result);
  } catch (error) {
    if (!(error instanceof InvalidCardError)) throw error;
    const errors = error.result.findings.filter(({ severity }) => severity === "error");
    tell([
      "The card is invalid, so it is not signed:",
      ...errors.map((error) => `  ${error.line}:${error.column}  ${withRemedy(error)}`),
    ]);
    return EXIT.invalid;
  }
}
