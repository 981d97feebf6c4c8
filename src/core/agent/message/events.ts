// Reads one reply or event in any of A2A's forms, and says where it departs from the form that was asked for.
import { code } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import { isObject, preview } from "../../json/value.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Target } from "../evidence.ts";
import { type Artifact, hasEnded, type Part, TASK_STATES, type TaskState } from "./answer.ts";
import type { Flaws } from "./flaws.ts";

export interface Message {
  id?: string;
  isFromAgent: boolean;
  parts: Part[];
}

export interface AgentEvent {
  kind: Kind;
  taskId?: string;
  contextId?: string;
  state?: TaskState;
  /** When the agent stamped its status, in milliseconds. */
  stampedAt?: number;
  messages: Message[];
  artifacts: Artifact[];
  /** The artifact's parts continue those that came before. */
  appends: boolean;
}

/** Each kind of event by its tag, with the keys that wrap it in protobuf's JSON. */
const WRAPPERS = {
  task: ["task"],
  message: ["message", "msg"],
  "status-update": ["statusUpdate", "status_update"],
  "artifact-update": ["artifactUpdate", "artifact_update"],
};

type Kind = keyof typeof WRAPPERS;

const KINDS = Object.keys(WRAPPERS) as Kind[];
/** As a tagged message, protobuf's JSON and its codecs write each role. */
const ROLES = { user: ["user", "ROLE_USER", 1], agent: ["agent", "ROLE_AGENT", 2] };

/** A field that only one kind has, by which a result that does not say its kind is known. */
const MARKS: [field: string, Kind][] = [
  ["artifact", "artifact-update"],
  ["role", "message"],
  ["id", "task"],
  ["status", "status-update"],
];

/** Protobuf's JSON allows a field's name in snake case too. */
function field(place: Place, name: string): Place {
  return place.at(name).isSet ? place.at(name) : place.at(name.replace(/[A-Z]/g, "_$&").toLowerCase());
}

export class EventReader {
  /** Whether objects name their `kind`, as in 0.3's JSON-RPC. All other forms are protobuf's JSON. */
  private readonly isTagged: boolean;

  constructor(
    private readonly target: Target,
    private readonly flaws: Flaws,
  ) {
    this.isTagged = target.binding === "JSONRPC" && !traitsOf(target.version).followsProtoJson;
  }

  /** A flawed result is still read as far as it can be. */
  event(result: Place): AgentEvent | undefined {
    const { flaws, isTagged, target } = this;
    const wrapped = KINDS.flatMap((kind) => WRAPPERS[kind].map((key) => ({ kind, body: result.at(key) }))).find(
      ({ body }) => isObject(body.value),
    );
    const tag = KINDS.find((kind) => kind === result.at("kind").value);
    if (wrapped && !(isTagged && tag)) {
      if (isTagged) flaws.note("wrapped", `a result is wrapped in ${code(wrapped.body.name)}, which 0.3 does not do`);
      return this.read(wrapped.kind, wrapped.body);
    }
    const kind = tag ?? MARKS.find(([name]) => result.at(name).isSet)?.[1];
    if (!kind) flaws.note("unknown-result", "a result is no task, message or update");
    else if (!isTagged)
      flaws.note("unwrapped", `a result is not wrapped in ${code(WRAPPERS[kind][0]!)}, as A2A ${target.version} asks`);
    else if (!tag) flaws.note("untagged", "a result does not name its `kind`");
    return kind && this.read(kind, result);
  }

  read(kind: Kind, body: Place): AgentEvent {
    const id =
      kind === "message" ? field(body, "taskId") : this.required(body, kind === "task" ? "id" : "taskId", kind);
    const status = body.at("status");
    const hasStatus = kind === "task" || kind === "status-update";
    if (this.isTagged && kind !== "message") this.required(body, "contextId", kind);
    const state = hasStatus ? this.state(this.required(status, "state", "status")) : undefined;
    if (
      this.isTagged &&
      kind === "status-update" &&
      this.required(body, "final", kind).value === false &&
      hasEnded(state)
    )
      this.flaws.note("not-final", `the update that ends the task does not set \`final\``);

    const history = body.at("history").items();
    const lastAsked = history.findLastIndex((message) => hasRole(message, "user"));
    // 0.3's protobuf calls a status's message `update`.
    const said =
      kind === "message" ? [body] : [...history.slice(lastAsked + 1), status.at("message"), status.at("update")];
    const artifacts = kind === "artifact-update" ? [body.at("artifact")] : body.at("artifacts").items();
    return {
      kind,
      taskId: id.text,
      contextId: field(body, "contextId").text,
      state,
      stampedAt: this.time(status.at("timestamp")),
      messages: said.filter(({ isSet }) => isSet).map((message) => this.message(message)),
      artifacts: artifacts.map((artifact) => this.artifact(artifact)),
      appends: body.at("append").value === true,
    };
  }

  private required(owner: Place, name: string, noun: string): Place {
    const place = field(owner, name);
    if (!place.isSet) this.flaws.note("missing-field", `its ${noun} has no ${code(name)}`);
    return place;
  }

  private time({ isSet, value = null, text = "" }: Place): number | undefined {
    if (!isSet) return undefined;
    const seen = `a \`timestamp\` is ${preview(value)}`;
    const isZoned = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(text);
    const time = /^\d{4}-/.test(text) ? Date.parse(text) : Number.NaN;
    if (typeof value !== "string") this.flaws.note("unreadable-time", `${seen}, and not text`);
    else if (!isZoned) this.flaws.note("zoneless-time", `${seen}, which is no RFC 3339 time with a zone`);
    return Number.isNaN(time) ? undefined : time;
  }

  private state({ value = null, text = "" }: Place): TaskState | undefined {
    if (value === null) return undefined;
    const name = text.replace("TASK_STATE_", "").replace("CANCELLED", "CANCELED").replaceAll("_", "-").toLowerCase();
    const state = typeof value === "number" ? TASK_STATES[value - 1] : TASK_STATES.find((known) => known === name);
    const isSpeltRight = this.isTagged ? value === state : typeof value === "number" || text.startsWith("TASK_STATE_");
    if (!state || !isSpeltRight) {
      this.flaws.note(
        "unknown-enum",
        `the task's \`status.state\` is ${preview(value)}, which is no state of A2A ${this.target.version}`,
      );
    }
    return state;
  }

  private message(message: Place): Message {
    const id = this.required(message, "messageId", "message").text;
    const role = this.required(message, "role", "message").value ?? null;
    const isFromAgent = hasRole(message, "agent");
    const isKnown = isFromAgent || hasRole(message, "user");
    if (role !== null && (!isKnown || this.isTagged !== (role === "agent" || role === "user"))) {
      this.flaws.note(
        "unknown-enum",
        `a message's \`role\` is ${preview(role)} and not ${code(this.isTagged ? "agent" : "ROLE_AGENT")}`,
      );
    }
    const key = this.isTagged || traitsOf(this.target.version).followsProtoJson ? "parts" : "content";
    const parts = [key, "parts", "content"].map((name) => message.at(name)).find(({ exists }) => exists);
    if (parts && (parts.key !== key || !Array.isArray(parts.value)))
      this.flaws.note("unreadable-parts", `a message has no list of ${code(key)}`);
    return { id, isFromAgent: isFromAgent || !isKnown, parts: parts ? this.parts(parts) : [] };
  }

  private artifact(artifact: Place): Artifact {
    const id = this.required(artifact, "artifactId", "artifact").text;
    return { id: id ?? "", name: artifact.at("name").text, parts: this.parts(artifact.at("parts")) };
  }

  private parts(list: Place): Part[] {
    return list.items().flatMap((place) => {
      const part = this.part(place);
      if (this.isTagged && part && place.at("kind").value !== part.kind)
        this.flaws.note("untagged", "a part does not name its `kind`");
      // The gRPC codecs cannot tell an empty text from none.
      if (!part && this.target.binding !== "GRPC") this.flaws.note("empty-part", "a part holds no text, data or file");
      return part ?? [];
    });
  }

  private part(part: Place): Part | undefined {
    const file = part.at("file").isSet ? part.at("file") : part;
    const textOf = (...names: string[]): string | undefined =>
      names.map((name) => field(file, name).text).find((text) => text !== undefined);
    const mediaType = textOf("mediaType", "mimeType");
    const { value: text } = part.at("text");
    if (typeof text === "string") return { kind: "text", text, mediaType };
    if (part.at("data").exists) {
      const isNested = !this.isTagged && !traitsOf(this.target.version).followsProtoJson;
      const { value = null } = isNested ? part.at("data").at("data") : part.at("data");
      return { kind: "data", text: JSON.stringify(value, null, 2), mediaType };
    }
    if (file === part && !part.at("raw").exists && !part.at("url").exists) return undefined;
    const label = [textOf("filename", "name"), textOf("url", "uri", "fileWithUri")].filter(Boolean).join(" ");
    return { kind: "file", text: label, mediaType };
  }
}

const hasRole = (message: Place, role: keyof typeof ROLES): boolean =>
  ROLES[role].some((spelling) => spelling === message.at("role").value);
