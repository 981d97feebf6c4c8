// Takes the event out of one reply, and notes what is wrong with the layers around it and with its schema.
import type { ReplyForm } from "../../../../schemas/replies/table.ts";
import { code } from "../../common/words.ts";
import { Place } from "../../json/place.ts";
import { isObject, type Json, kindOf, preview } from "../../json/value.ts";
import type { Target } from "../evidence.ts";
import { type AgentEvent, findEvent, readEvent, WRAPPERS } from "./events.ts";
import type { FaultSite, Flaws } from "./flaws.ts";
import { replyFormOf, ReplySchema } from "./reply-schema.ts";

/** Every JSON-RPC request that Cardlens sends has this id. */
const REQUEST_ID = 1;

/** What the call asked for: a plain reply, an event of a stream, or a task that is being polled. */
export type Expected = "reply" | "event" | "task";

export class ReplyReader {
  private readonly form: ReplyForm;
  private readonly schema: ReplySchema;

  constructor(
    private readonly target: Target,
    private readonly flaws: Flaws,
  ) {
    this.form = replyFormOf(target);
    this.schema = new ReplySchema(target, flaws);
  }

  /** `value` is undefined when the reply is not JSON. */
  eventIn(value: Json | undefined, isEvent: boolean, expected: Expected): AgentEvent | undefined {
    const { flaws, form, schema } = this;
    if (isEvent && expected !== "event") flaws.note("stream-for-json", "the body is sent as `text/event-stream`");
    if (!isEvent && expected === "event") flaws.note("json-for-stream", "the body is not sent as `text/event-stream`");
    if (value === undefined) {
      flaws.note("not-json", `${isEvent ? "an event" : "the body"} is not JSON`);
      return undefined;
    }
    if (hasHalfSurrogate(value)) flaws.note("half-surrogate", "a string holds half of a UTF-16 surrogate pair");

    const result = Place.root(this.target.binding === "JSONRPC" ? this.resultIn(Place.root(value), isEvent) : value);
    if (expected === "task") {
      schema.judge(result, "Task");
      return readEvent("task", result, form);
    }
    const found = findEvent(result, form);
    // A result in the other form breaks the schema everywhere, for this one reason.
    if (found && form === "0.3" && found.body !== result)
      flaws.note("wrapped", `a result is wrapped in ${code(found.body.name)}, which 0.3 does not do`);
    else if (found && form !== "0.3" && found.body === result)
      flaws.note(
        "unwrapped",
        `a result is not wrapped in ${code(WRAPPERS[found.kind][0]!)}, as A2A ${this.target.version} asks`,
      );
    else schema.judge(result, "StreamResponse");
    if (!isEvent && found?.kind.endsWith("-update"))
      flaws.note("update-as-reply", "the result is an update, and not a task or a message");
    return found && readEvent(found.kind, found.body, form);
  }

  private resultIn(envelope: Place, isEvent: boolean): Json {
    const { value: result } = envelope.at("result");
    if (result === undefined) {
      this.flaws.note(isEvent ? "bare-event" : "bare-reply", "the result is not in a JSON-RPC envelope");
      return envelope.value!;
    }
    this.schema.judge(envelope, "JSONRPCResponse");
    const { value: id } = envelope.at("id");
    // The schema has already refused an id that is missing or of another type.
    if (id !== REQUEST_ID && (id === null || typeof id === "string" || typeof id === "number")) {
      const site: FaultSite = {
        form: this.form,
        field: "JSONRPCResponse.id",
        expected: "requestId",
        found: kindOf(id),
        holdsAnswer: false,
        isHarmless: false,
      };
      this.flaws.noteFault(
        "wrong-id",
        site,
        () => `the JSON-RPC \`id\` is ${preview(id)}, and the request's was ${REQUEST_ID}`,
      );
    }
    return result;
  }
}

/** Such a string has no form in UTF-8. An agent makes one when it cuts a chunk in the middle of an emoji. */
function hasHalfSurrogate(value: Json): boolean {
  if (typeof value === "string") return !value.isWellFormed();
  if (Array.isArray(value)) return value.some(hasHalfSurrogate);
  return isObject(value) && Object.entries(value).some(hasHalfSurrogate);
}
