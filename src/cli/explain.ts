// `cardlens explain`: the reference in the terminal, since the package has no docs.
import { quote, series } from "../core/common/words.ts";
import { InputError } from "../inspect/address.ts";
import { fieldsAt, ruleNamed, suggestionsFor, tablesNamed } from "./find-entry.ts";
import { contentsLines, fieldLines, ruleLines, tableLines } from "./formats/reference-text.ts";
import { print } from "./output.ts";

export async function explain(name: string | undefined): Promise<void> {
  await print(`${(name === undefined ? contentsLines() : entryLines(name)).join("\n")}\n`);
}

function entryLines(name: string): string[] {
  const rule = ruleNamed(name);
  if (rule) return ruleLines(rule);
  const tables = tablesNamed(name);
  if (tables.length > 0) return tableLines(tables);
  const fields = fieldsAt(name);
  if (fields.length > 0) return fieldLines(fields);
  const suggestions = suggestionsFor(name);
  const guess = suggestions.length > 0 ? ` Did you mean ${series(suggestions, "or")}?` : "";
  throw new InputError(`There is no rule or field ${quote(name)}.${guess} For a list, run: cardlens explain`);
}
