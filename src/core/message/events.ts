// Reads one reply or event in any of A2A's forms, and says where it departs from the form that was asked for.
import type { Target } from "../evidence.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { traitsOf } from "../spec/versions.ts";
import { code, preview } from "../words.ts";
import { type Artifact, type Part, TASK_STATES, type TaskState } from "./answer.ts";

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

/** Protobuf's JSON allows a field's name in snake case too. */
function field(place: Place, name: string): Place {
  return place.at(name).isSet ? place.at(name) : place.at(name.replace(/[A-Z]/g, "_$&").toLowerCase());
}

export class EventReader {
  /** The first thing on which a client would fail, as a clause. The rest is still read as far as it can be. */
  fault?: string;
  /** Whether objects name their `kind`, as in 0.3's JSON-RPC. All other forms are protobuf's JSON. */
  private readonly isTagged: boolean;

  constructor(private readonly target: Target) {
    this.isTagged = target.binding === "JSONRPC" && !traitsOf(target.version).followsProtoJson;
  }

  note(fault: string): void {
    this.fault ??= fault;
  }

  event(result: Place): AgentEvent | undefined {
    const wrapped = KINDS.flatMap((kind) => WRAPPERS[kind].map((key) => ({ kind, body: result.at(key) }))).find(
      ({ body }) => isObject(body.value),
    );
    const tag = KINDS.find((kind) => kind === result.at("kind").value);
    if (!(this.isTagged ? tag : wrapped)) {
      const wanted = this.isTagged ? "does not name its `kind`" : "is not wrapped in `task` or `message`";
      this.note(`its result ${wanted}, as A2A ${this.target.version} asks over ${this.target.binding}`);
    }
    const kind = tag ?? wrapped?.kind;
    return kind && this.read(kind, tag ? result : wrapped!.body);
  }

  read(kind: Kind, body: Place): AgentEvent {
    const id = field(body, kind === "task" ? "id" : "taskId");
    const status = body.at("status");
    const hasStatus = kind === "task" || kind === "status-update";
    if (kind !== "message" && !id.hasText()) this.note(`its ${kind} does not give the task's id`);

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
      state: hasStatus ? this.state(status.at("state")) : undefined,
      messages: said.filter(({ isSet }) => isSet).map((message) => this.message(message)),
      artifacts: artifacts.map((artifact) => this.artifact(artifact)),
      appends: body.at("append").value === true,
    };
  }

  private state({ value = null, text = "" }: Place): TaskState | undefined {
    const name = text.replace("TASK_STATE_", "").replace("CANCELLED", "CANCELED").replaceAll("_", "-").toLowerCase();
    const state = typeof value === "number" ? TASK_STATES[value - 1] : TASK_STATES.find((known) => known === name);
    const isSpeltRight = this.isTagged ? value === state : typeof value === "number" || text.startsWith("TASK_STATE_");
    if (!state || !isSpeltRight) {
      this.note(`the task's \`status.state\` is ${preview(value)}, which is no state of A2A ${this.target.version}`);
    }
    return state;
  }

  private message(message: Place): Message {
    const id = field(message, "messageId").text;
    const role = message.at("role").value ?? null;
    const isFromAgent = hasRole(message, "agent");
    const isKnown = isFromAgent || hasRole(message, "user");
    if (id === undefined) this.note("a message has no `messageId`");
    if (!isKnown || this.isTagged !== (role === "agent" || role === "user")) {
      this.note(`a message's \`role\` is ${preview(role)} and not ${code(this.isTagged ? "agent" : "ROLE_AGENT")}`);
    }
    const key = this.isTagged || traitsOf(this.target.version).followsProtoJson ? "parts" : "content";
    const parts = [key, "parts", "content"].map((name) => message.at(name)).find(({ exists }) => exists);
    if (parts && (parts.key !== key || !Array.isArray(parts.value))) this.note(`a message has no list of ${code(key)}`);
    return { id, isFromAgent: isFromAgent || !isKnown, parts: parts ? this.parts(parts) : [] };
  }

  private artifact(artifact: Place): Artifact {
    const id = field(artifact, "artifactId").text;
    if (id === undefined) this.note("an artifact has no `artifactId`");
    return { id: id ?? "", name: artifact.at("name").text, parts: this.parts(artifact.at("parts")) };
  }

  private parts(list: Place): Part[] {
    return list.items().flatMap((place) => {
      const part = this.part(place);
      if (this.isTagged && (!part || place.at("kind").value !== part.kind))
        this.note("a part does not name its `kind`");
      // The gRPC codecs cannot tell an empty text from none.
      if (!part && this.target.binding !== "GRPC") this.note("a part holds no text, data or file");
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
