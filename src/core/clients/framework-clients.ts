// The clients that frameworks build on the SDKs. Each is its SDK's model, with the differences in its framework's file.
import type { FrameworkClient } from "../frameworks/client.ts";
import type { Framework } from "../frameworks/framework.ts";
import { FRAMEWORKS } from "../frameworks/index.ts";
import type { ClientModel } from "./client.ts";
import { CLIENTS } from "./index.ts";
import { misleadsFramework } from "./frameworks/answers.ts";
import type { FailsOn } from "./reply-flaws.ts";

export interface FrameworkClientModel extends ClientModel {
  sdk: ClientModel;
  differences: FrameworkClient;
}

function modelOf({ id, name, release }: Framework, client: FrameworkClient): FrameworkClientModel {
  const sdk = CLIENTS.find((each) => each.id === client.sdk)!;
  const { timeout, alsoFailsOn = [] } = client;
  const stricter =
    (failsOn: FailsOn): FailsOn =>
    (flaw, target) =>
      alsoFailsOn.includes(flaw.kind) || misleadsFramework(flaw) || failsOn(flaw, target);
  return {
    ...sdk,
    id,
    name,
    release,
    basis: "recorded",
    sdk,
    differences: client,
    cardAddress: client.cardAddress ?? sdk.cardAddress,
    sendsVersion: client.sendsVersion ?? false,
    // No framework picks credentials by the card. Its caller hands them over.
    leavesSignInToCaller: true,
    ignoresSignInOfSkills: undefined,
    streamsWhenOffered: client.callsPlainly ? undefined : true,
    failsOn: Object.fromEntries(Object.entries(sdk.failsOn).map(([version, each]) => [version, stricter(each)])),
    readTimeout: timeout ? { seconds: timeout, remedy: "Its callers can pass a longer `timeout`." } : sdk.readTimeout,
  };
}

export const FRAMEWORK_CLIENTS: FrameworkClientModel[] = FRAMEWORKS.flatMap((framework) =>
  framework.client ? modelOf(framework, framework.client) : [],
);

/** Every client that `--require` can name. */
export const ALL_CLIENTS: ClientModel[] = [...CLIENTS, ...FRAMEWORK_CLIENTS];

export const clientById = (id: string): ClientModel | undefined => ALL_CLIENTS.find((client) => client.id === id);
