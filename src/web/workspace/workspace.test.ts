import { expect, test } from "vitest";
import { decodeDraft, encodeDraft } from "./draft.ts";
import { reduce } from "./state.ts";

const after = (...actions) => actions.reduce(reduce, { doc: { text: "mine", spec: "0.3" }, earlier: [], address: "" });
const load = (text, found) => ({ type: "load", doc: { text, found }, says: "" });

test("loads are undone one by one, back to the user's own text and pin", () => {
  expect(after(load("a"), load("b"), { type: "undo" }).doc.text).toBe("a");
  expect(after(load("a"), load("b"), { type: "undo" }, { type: "undo" }).doc).toEqual({ text: "mine", spec: "0.3" });
});

test("a card's origin survives an edit, but not a new text or an undo in the editor", () => {
  const fetched = load("a", { url: "https://example.com" });
  expect(after(fetched, { type: "edit", text: "ab" }).doc.found).toBeDefined();
  expect(after(fetched, { type: "edit", text: "b", isWhollyNew: true }).doc.found).toBeUndefined();
  expect(after(fetched, { type: "edit", text: "mine" }).doc.found).toBeUndefined();
});

test("a format 1 draft opens whole, and is written without the address that it came from", () => {
  const stored = '{"v":1,"text":"a","earlier":[{"text":"mine","spec":"0.3"}]}';
  expect(decodeDraft(stored)).toEqual({ doc: { text: "a" }, earlier: [{ text: "mine", spec: "0.3" }] });
  expect(encodeDraft(after(load("a", { url: "https://example.com/?token=secret" })))).toBe(stored);
});

test.each([null, "", "{", "[]", '{"text":5}'])("%j is no draft", (stored) =>
  expect(decodeDraft(stored)).toBeUndefined(),
);

test("opening many files does not push out what the user typed", () => {
  const { earlier } = after(
    { type: "edit", text: "typed" },
    ...Array.from({ length: 50 }, (_, index) => load(`file ${index}`)),
  );
  expect([earlier.length, earlier[0].text, earlier.at(-1).text]).toEqual([20, "typed", "file 48"]);
});

test("undo keeps what was typed since the load", () => {
  const typed = [load("a"), { type: "edit", text: "a, and more" }, { type: "undo" }];
  expect(after(...typed).doc.text).toBe("mine");
  expect(decodeDraft(encodeDraft(after(...typed))).earlier).toEqual([{ text: "a, and more", isEdited: true }]);
  expect(after(...typed, { type: "redo" })).toMatchObject({
    doc: { text: "a, and more" },
    earlier: [{ text: "mine" }],
  });
});

test("an address belongs to the text that it was given for", () => {
  const typed = { type: "address", address: "internal.example.com" };
  expect(after(typed).doc.address).toBe("internal.example.com");
  expect(after(typed, { type: "edit", text: "other", isWhollyNew: true }).doc.address).toBeUndefined();
});
