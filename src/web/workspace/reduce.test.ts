import { expect, test } from "vitest";
import { newWorkspace, reduce } from "./reduce.ts";
import { documentsOf, rowsOf } from "./state.ts";

const file = (text) => ({ text, source: { kind: "file", name: `${text}.json` } });
const load = (text, more) => ({ type: "load", doc: { ...file(text), ...more }, says: "" });
const edit = (text, kind) => ({ type: "edit", text, kind });
const after = (...actions) => actions.reduce(reduce, newWorkspace("page", { ...file("mine"), spec: "0.3" }));
const accept = (workspace) => reduce(workspace, workspace.notice.offer.action);
const texts = (workspace) => documentsOf(workspace).map(({ text }) => text);

test("typing and fixes change the document, and loads and whole pastes make new ones", () => {
  expect(texts(after(edit("typed"), { type: "fix", before: "typed", text: "fixed" }))).toEqual(["fixed"]);
  expect(texts(after(load("a"), edit("b", "overwrite")))).toEqual(["mine", "a", "b"]);
});

test("emptying the editor keeps the text, and the next paste fills the empty document", () => {
  expect(texts(after(edit("", "overwrite"), edit("b", "overwrite")))).toEqual(["mine", "b"]);
});

test("a load is undone and redone, with each document's pin", () => {
  const undone = accept(after(load("a")));
  expect(undone.doc).toMatchObject({ text: "mine", spec: "0.3" });
  expect(accept(undone).doc.text).toBe("a");
});

const fixing = [edit("one two three"), { type: "fix", before: "one two three", text: "one 2 three", unpins: true }];
const versions = ({ doc }) => doc.versions.map(({ kind, text }) => `${kind}: ${text}`);

test.each([
  ["one 2 three!", "one two three!"],
  ["!one 2 three", "!one two three"],
])("undoing a fix in %j keeps what was typed after it", (typed, expected) => {
  const undone = accept(after(...fixing, edit(typed)));
  expect(undone.doc).toMatchObject({ text: expected, spec: "0.3" });
  expect(accept(undone).doc).toMatchObject({ text: typed, spec: undefined });
});

test("a fix that was typed over or undone in the editor is no longer offered for undo", () => {
  expect(after(...fixing, edit("one 22 three")).notice.offer).toBeUndefined();
  expect(after(...fixing, edit("one two three", "undo")).notice).toBeUndefined();
});

test("the text as opened and before each repair or conversion is kept, each once", () => {
  const converted = after(...fixing, { type: "fix", before: "one 2 three", text: "new", converts: true });
  expect(versions(converted)).toEqual(["opened: mine", "repair: one two three", "conversion: one 2 three"]);
  expect(versions(after({ type: "fix", before: "mine", text: "fixed" }))).toEqual(["opened: mine"]);
});

test("only the texts before undos are limited in number", () => {
  const undos = Array.from({ length: 30 }, (_, index) => edit(`${index}`, "undo"));
  expect(versions(after(...fixing, ...undos))).toHaveLength(22);
});

test("another tab's document is changed only as a copy", () => {
  const stored = { ...file("theirs"), id: "other-1", revision: 3, writer: "other", time: 1 };
  for (const action of [edit("changed"), { type: "pin", spec: "1.0" }])
    expect(after({ type: "reopen", stored }, action).doc).toMatchObject({ id: "page-1", revision: 0, isCopy: true });
  expect(after({ type: "reopen", stored }, load("theirs")).doc).toMatchObject({ id: "other-1", changes: 0 });
  expect(after({ type: "reopen", stored: { ...stored, writer: "page" } }, edit("changed")).doc.id).toBe("other-1");
});

test("a file that is opened twice at once has two rows, and keeps them", () => {
  const table = { type: "table", docs: [file("a"), file("a")] };
  expect(rowsOf(after(table, table))).toHaveLength(2);
});

const named = (name, text) => ({ text, source: { kind: "file", name } });
const drop = (...docs) => ({ type: "table", docs });
const rowTexts = (...actions) => rowsOf(after(...actions)).map(({ text }) => text);

test("among rows of one name, a file replaces that of its agent, and none if that cannot be told", () => {
  const card = (agent, more = "") => named("agent-card.json", `{"name": "${agent}"${more}}`);
  const [a, b, fixed, c] = [card("A"), card("B"), card("B", ", fixed"), card("C")];
  expect(rowTexts(drop(a, b), drop(fixed))).toEqual([a.text, fixed.text]);
  expect(rowTexts(drop(a, b), drop(c))).toEqual([a.text, b.text, c.text]);
  expect(rowTexts(drop(a, b), drop(c, a))).toEqual([a.text, b.text, c.text]);
});

test("a fix that was saved and dropped again has one row", () => {
  const rows = rowsOf(after(drop(file("a"), file("b")), edit("fixed"), drop(named("a.json", "fixed"), file("b"))));
  expect(rows.map(({ text, isEdited }) => [text, isEdited])).toEqual([
    ["fixed", undefined],
    ["b", undefined],
  ]);
});

test("a listing that is dropped again takes the place of all its rows", () => {
  const listing = (...cards) => cards.map((text, index) => named(`all.json#/${index}`, text));
  expect(rowTexts(drop(...listing("a", "b", "c"), file("d")), drop(...listing("a", "c")))).toEqual(["a", "c", "d"]);
});

test("a pasted card fills a row or an editor that was emptied, and is otherwise a document, once", () => {
  const paste = { type: "paste", text: "card" };
  expect(rowTexts(drop(file("a"), file("b")), edit("", "overwrite"), paste)).toEqual(["card", "b"]);
  expect(texts(after(edit("", "overwrite"), paste))).toEqual(["mine", "card"]);
  expect(texts(after(paste, paste, load("a"), paste))).toEqual(["mine", "a", "card"]);
});

test("a fix or a slow load does not replace what has been typed since", () => {
  expect(after(edit("typed"), { type: "fix", before: "mine", text: "fixed" }).doc.text).toBe("typed");
  const late = after(edit("typed"), { ...load("a"), over: { key: 0, text: "mine" } });
  expect([late.doc.text, accept(late).doc.text]).toEqual(["typed", "a"]);
});

test("what is known about a card survives an edit, but not a new text", () => {
  const fetched = load("a", { found: { url: "https://example.com" } });
  expect(after(fetched, edit("ab")).doc.found).toBeDefined();
  expect(after(fetched, edit("b", "overwrite")).doc.found).toBeUndefined();
});

test("the same file is listed once, unless it was edited", () => {
  expect(texts(after(load("a"), load("b"), load("a")))).toEqual(["mine", "b", "a"]);
  expect(texts(after(load("a"), edit("ab"), load("a")))).toEqual(["mine", "ab", "a"]);
});

test("a fragment over a whole row stays in the row, and the old text is kept", () => {
  const workspace = after({ type: "table", docs: [file("a"), file("b")] }, edit("corrected", "overwrite"));
  expect(rowsOf(workspace).map(({ text }) => text)).toEqual(["corrected", "b"]);
  expect(versions(workspace)).toEqual(["opened: a"]);
});

test("a fork keeps the document's place, and deleting the open document leaves its text in the editor", () => {
  const forked = after({ type: "forked", id: "page-0", forkId: "fork" });
  expect(forked.doc).toMatchObject({ id: "fork", key: 0 });
  expect(texts(reduce(forked, { type: "forget", ids: ["fork"] }))).toEqual([forked.doc.text]);
});
