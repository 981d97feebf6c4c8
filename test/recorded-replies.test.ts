// Holds each client's model to what the real SDK made of generated replies in the lab.
import { beforeAll, expect, test } from "vitest";
import { wireReplyOf } from "../lab/generate-replies.ts";
import { recordedReplies } from "../lab/record-generated-replies.ts";
import { disagreementOn, sentWith } from "../lab/reply-trials.ts";
import { SDKS } from "../lab/sdks.ts";

const REPLIES = recordedReplies();
const IDS = SDKS.map(({ id }) => id);

let sents;
beforeAll(async () => {
  sents = await Promise.all(REPLIES.map((reply) => sentWith(wireReplyOf(reply))));
});

const trialsOf = (id) =>
  REPLIES.flatMap(({ name, outcomes: { [id]: outcome } }, index) =>
    outcome ? { name, outcome, disagreement: disagreementOn(sents[index], id, outcome) } : [],
  );
const namesWith = (wanted, id) =>
  trialsOf(id).flatMap(({ name, disagreement }) => (disagreement === wanted ? name : []));

test.each(IDS)("%s gets no yes for a reply at which the SDK raised an error or lost the answer", (id) => {
  expect(trialsOf(id).map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(["answered", "raised"]));
  expect(namesWith("false yes", id)).toEqual([]);
});

// A model that refused every reply would pass the test above. Lower a count when its model learns more.
test("the false noes do not grow", () => {
  expect(Object.fromEntries(IDS.map((id) => [id, namesWith("false no", id).length]))).toEqual({
    "js-1": 27,
    "js-0.3": 21,
    "python-1": 33,
    "python-0.3": 3,
    go: 37,
    rust: 16,
  });
});
