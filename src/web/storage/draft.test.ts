import { expect, test } from "vitest";
import { decodeDraft } from "./draft.ts";

test("a format 1 draft gives each of its texts, the latest first", () => {
  const stored = '{"v":1,"text":"a","earlier":[{"text":"mine","spec":"0.3","isEdited":true},{"text":"b"}]}';
  expect(decodeDraft(stored, "page", 10)).toMatchObject([
    { text: "a", time: 10 },
    { text: "b", time: 9 },
    { text: "mine", spec: "0.3", isEdited: true, time: 8 },
  ]);
});

test.each(["", "{", "[]", '{"text":5}'])("%j is no draft", (stored) => expect(decodeDraft(stored, "page")).toEqual([]));
