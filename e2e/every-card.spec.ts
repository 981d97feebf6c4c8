import { readdirSync, readFileSync } from "node:fs";
import { check } from "../src/core/index.ts";
import { expect, test } from "./fixtures.ts";
import { repairInDialog } from "./repair-in-dialog.ts";

const FOLDER = "test/fixtures/cases/cards";
const NO_CARDS = ["text-html-page.json", "text-list-of-cards.json", "text-other-manifest.json", "text-utf-16.json"];

test("every invalid card of the fixtures reaches Valid through the dialog", async ({ reader }) => {
  test.setTimeout(300_000);
  const invalid = readdirSync(FOLDER).filter(
    (name) => !NO_CARDS.includes(name) && !check(readFileSync(`${FOLDER}/${name}`, "utf8")).valid,
  );
  expect(invalid.length).toBeGreaterThan(40);
  await reader.skipMonaco();
  await reader.open();
  for (const name of invalid)
    await test.step(name, () => repairInDialog(reader, `${FOLDER}/${name}`), { timeout: 20_000 });
});
