import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { archiveOf } from "./archive.ts";

test("files of one name are numbered, texts stay exact, and unreadable files are left out", () => {
  const source = { kind: "file", name: "card.json" };
  const files = unzipSync(
    archiveOf([
      { text: "\ufeffé\r\n", source },
      { text: "", source, fault: "too large" },
      { text: "b", source },
    ]),
  );
  expect(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])).toEqual([
    ["card.json", "\ufeffé\r\n"],
    ["card (2).json", "b"],
  ]);
});
