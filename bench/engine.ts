// The built library, against what Monaco's JSON mode does and against itself on smaller cards.
import { createRequire } from "node:module";
import type * as JsonService from "vscode-json-languageservice";
import { publishedSchema } from "../schemas/json-schema.ts";
import type * as Library from "../src/core/index.ts";
import { clean, faulty, LARGE, SMALL } from "./cards.ts";
import { type Figure, ratio, sideBySide } from "./measure.ts";

export async function benchEngine(): Promise<Figure[]> {
  const { check, diff } = (await import(new URL("../dist/node/index.js", import.meta.url).href)) as typeof Library;
  const { getLanguageService, TextDocument } = createRequire(import.meta.url)(
    "vscode-json-languageservice",
  ) as typeof JsonService;
  const service = getLanguageService({});
  service.configure({ validate: true, schemas: [{ uri: "card", fileMatch: ["*"], schema: publishedSchema("1.0") }] });

  async function validate(text: string): Promise<number> {
    const document = TextDocument.create("file:///card.json", "json", 1, text);
    return (await service.doValidation(document, service.parseJSONDocument(document))).length;
  }
  if ((await validate(faulty(1))) === 0 || !check(LARGE).valid)
    throw new Error("The benchmark's cards are not judged as intended.");

  const figures: Figure[] = [];
  const cards = {
    "a 3 KB card": SMALL,
    "a 1 MB card with 3,000 skills": LARGE,
  };
  for (const [name, text] of Object.entries(cards)) {
    const [ours, theirs] = await sideBySide(
      () => check(text),
      () => validate(text),
    );
    figures.push(ratio(`check on ${name}, against the JSON language service`, ours!, theirs!, 1));
  }
  for (const [kind, make, count] of [
    ["clean", clean, 500],
    ["faulty", faulty, 2000],
  ] as const) {
    const [more, fewer] = [make(count * 10), make(count)];
    const [slower, faster] = await sideBySide(
      () => check(more),
      () => check(fewer),
    );
    figures.push(
      ratio(
        `check on ${(count * 10).toLocaleString("en")} ${kind} skills, against a tenth as many`,
        slower!,
        faster!,
        20,
      ),
    );
  }
  const nextReleases = {
    "a few changes": LARGE.replace('"id": "', '"id": "new-').replace('"url": "https://', '"url": "https://new.'),
    "every skill changed": LARGE.replaceAll('"description": "', '"description": "New. '),
  };
  for (const [name, next] of Object.entries(nextReleases)) {
    if (diff(LARGE, next).changes.length === 0) throw new Error("The benchmark's two cards do not differ.");
    const [comparing, checking] = await sideBySide(
      () => diff(LARGE, next),
      () => [check(LARGE), check(next)],
    );
    figures.push(ratio(`diff of two 1 MB cards with ${name}, against checking both`, comparing!, checking!, 3));
  }
  return figures;
}
