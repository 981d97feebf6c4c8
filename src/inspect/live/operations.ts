// The calls of a live check, in every binding and version. They create and change nothing.
import type { Probe } from "../../core/agent/evidence.ts";
import type { JsonObject } from "../../core/json/value.ts";
import { type SpecVersion, traitsOf } from "../../core/spec/versions.ts";

export interface Operation {
  jsonRpc: [method: string, params?: JsonObject];
  rest: [method: "GET" | "POST", path: string, body?: JsonObject];
  /** The message is in the form that the SDK's protobuf codecs take. */
  grpc: [method: string, message: JsonObject];
  isStream?: true;
  /** Protobuf JSON leaves an empty list out, so `{}` is a result. */
  isList?: true;
  makesAgentWork?: true;
}

/** `id` names a task that does not exist. `otherPush` is for a server that lacks the first method. */
export function probesFor(version: SpecVersion, id: string): Record<Probe | "otherPush", Operation> {
  const name = `tasks/${id}`;
  const config = `${name}/pushNotificationConfigs/${id}`;
  if (traitsOf(version).followsProtoJson) {
    return {
      reachable: { jsonRpc: ["GetTask", { id }], rest: ["GET", name], grpc: ["GetTask", { id }] },
      streaming: {
        jsonRpc: ["SubscribeToTask", { id }],
        rest: ["POST", `${name}:subscribe`],
        grpc: ["SubscribeToTask", { id }],
        isStream: true,
      },
      pushNotifications: {
        jsonRpc: ["ListTaskPushNotificationConfigs", { taskId: id }],
        rest: ["GET", `${name}/pushNotificationConfigs`],
        grpc: ["ListTaskPushNotificationConfigs", { taskId: id }],
        isList: true,
      },
      otherPush: {
        jsonRpc: ["GetTaskPushNotificationConfig", { taskId: id, id }],
        rest: ["GET", config],
        grpc: ["GetTaskPushNotificationConfig", { taskId: id, id }],
      },
      extendedAgentCard: {
        jsonRpc: ["GetExtendedAgentCard", {}],
        rest: ["GET", "extendedAgentCard"],
        grpc: ["GetExtendedAgentCard", {}],
      },
    };
  }
  return {
    reachable: { jsonRpc: ["tasks/get", { id }], rest: ["GET", `v1/${name}`], grpc: ["GetTask", { name }] },
    streaming: {
      jsonRpc: ["tasks/resubscribe", { id }],
      rest: ["GET", `v1/${name}:subscribe`],
      grpc: ["TaskSubscription", { name }],
      isStream: true,
    },
    // Python's 0.3 server fails the list call whether push is on or off, so this asks for one config.
    pushNotifications: {
      jsonRpc: ["tasks/pushNotificationConfig/get", { id, pushNotificationConfigId: id }],
      rest: ["GET", `v1/${config}`],
      grpc: ["GetTaskPushNotificationConfig", { name: config }],
    },
    otherPush: {
      jsonRpc: ["tasks/pushNotificationConfig/list", { id }],
      rest: ["GET", `v1/${name}/pushNotificationConfigs`],
      grpc: ["ListTaskPushNotificationConfig", { parent: name }],
      isList: true,
    },
    extendedAgentCard: {
      jsonRpc: ["agent/getAuthenticatedExtendedCard"],
      rest: ["GET", "v1/card"],
      grpc: ["GetAgentCard", {}],
    },
  };
}
