import type { TaskIds } from "../../core/agent/message/answer.ts";
import { type SpecVersion, traitsOf } from "../../core/spec/versions.ts";
import type { Operation } from "../live/operations.ts";

/** The call that sends a text, in every binding. */
export function sendOperation(
  version: SpecVersion,
  ids: { messageId: string } & Partial<TaskIds>,
  text: string,
  isStream: boolean,
): Operation {
  const method = isStream ? "SendStreamingMessage" : "SendMessage";
  const verb = isStream ? "stream" : "send";
  const { messageId, taskId, contextId } = ids;
  const named = { messageId, ...(taskId && { taskId }), ...(contextId && { contextId }) };
  const encodable = { contextId: "", taskId: "", ...named, role: 1, extensions: [] };
  const part = { $case: "text", value: text };
  const marks = { makesAgentWork: true as const, ...(isStream && { isStream }) };
  if (traitsOf(version).followsProtoJson) {
    const params = { message: { ...named, role: "ROLE_USER", parts: [{ text }] } };
    const message = { ...encodable, referenceTaskIds: [], parts: [{ content: part, filename: "", mediaType: "" }] };
    return {
      jsonRpc: [method, params],
      rest: ["POST", `message:${verb}`, params],
      grpc: [method, { message }],
      ...marks,
    };
  }
  // Unless it is asked to wait, a 0.3 server may return a continued task while it still asks its question.
  const configuration = { blocking: true };
  const message = { kind: "message", ...named, role: "user", parts: [{ kind: "text", text }] };
  return {
    jsonRpc: [`message/${verb}`, { message, configuration }],
    rest: [
      "POST",
      `v1/message:${verb}`,
      { message: { ...named, role: "ROLE_USER", content: [{ text }] }, configuration },
    ],
    grpc: [
      method,
      {
        request: { ...encodable, content: [{ part }] },
        configuration: { ...configuration, acceptedOutputModes: [], historyLength: 0 },
      },
    ],
    ...marks,
  };
}
