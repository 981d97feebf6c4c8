import { expect, test } from "vitest";
import { entriesOf } from "./entries.ts";

const doc = (id, text, more) => ({ id, text, source: { kind: "paste" }, ...more });
const file = (name) => ({ source: { kind: "file", name } });
const version = (text) => ({ kind: "opened", text, time: 1 });

test("one entry stands for documents with one text, opens the editor's, and has all their versions", () => {
  const docs = [doc("a", "same", { versions: [version("2")] }), doc("b", "same", { versions: [version("1")] })];
  expect(entriesOf([...docs, doc("c", "same", { isEdited: true })], "b")).toMatchObject([
    { record: docs[1], ids: ["a", "b", "c"], isEdited: true, versions: [version("1"), version("2")] },
  ]);
});

test("another file name or pin is another entry", () => {
  const others = [{}, { spec: "0.3" }, file("a.json"), file("b.json")];
  expect(entriesOf(others.map((more, index) => doc(`${index}`, "same", more)))).toHaveLength(4);
});

test("an empty document is listed only by a text that it had", () => {
  const docs = [doc("a", " \n"), doc("b", "", { versions: [version("mine")] })];
  expect(entriesOf(docs)).toMatchObject([{ id: "b", text: "mine", lastVersion: version("mine") }]);
});
