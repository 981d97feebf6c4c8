// Writes a remedy's code as a diff. A line starts with +, - or a space, and … stands for the user's own code.

/** Joins the hunks, which are edits to separate parts of a program. */
export const diff = (...hunks: string[]): string => hunks.join("\n …\n");

export const added = (code: string): string => code.replace(/^/gm, "+");

const CLOSING: Record<string, string> = { "(": ")", "{": "})", "[": "]" };

/** Lines to change inside the user's call or list, which the diff shows by its first line, such as `to_a2a(`. */
export function inside(opening: string, indent: string, changes: string[]): string {
  const lines = [" …", ...changes].map((line) => line[0] + indent + line.slice(1));
  return [` ${opening}`, ...lines, ` ${CLOSING[opening.at(-1)!]}`].join("\n");
}

const settingWith =
  (indent: string, equals: string) =>
  (opening: string, options: Record<string, string>): string =>
    inside(
      opening,
      indent,
      // The user may have set the option already, and it must not be given twice.
      Object.entries(options).flatMap(([name, value]) => [`-${name}${equals}…,`, `+${name}${equals}${value},`]),
    );

/** Sets keyword arguments of a call in Python. */
export const withArguments = settingWith("    ", "=");
/** Sets members of an object in JS. */
export const withOptions = settingWith("  ", ": ");
