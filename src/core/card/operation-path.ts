import { coreBindingOf, type Interface } from "./interfaces.ts";

/** The end of an address that names one operation, where the card should give the base address of all. */
export interface OperationPath {
  path: string;
  /** The address without that path. */
  base: string;
  /** A JSON-RPC server may take all its calls at a path that is named after one method. */
  mayWork: boolean;
}

const REST_ROUTE =
  /\/(message(:|%3A)(send|stream)|tasks\/[^/]+((:|%3A)(cancel|subscribe)|\/pushNotificationConfigs(\/[^/]+)?))$/i;
const GRPC_METHOD = /\/(lf\.)?a2a\.v\d\.A2AService(\/\w+)?$/;
const JSONRPC_METHOD =
  /\/(message\/(send|stream)|tasks\/(send|sendSubscribe|get|list|cancel|resubscribe|pushNotificationConfig\/\w+)|agent\/getAuthenticatedExtendedCard|Send(Streaming)?Message|(Get|Cancel|SubscribeTo)Task|ListTasks|GetExtendedAgentCard)$/;
/** Ordinary words, which name an operation only in an HTTP+JSON address. */
const REST_RESOURCE = /\/(extendedAgentCard|(?<=\/v1\/)(card|tasks))$/;
const OPERATIONS = [REST_ROUTE, GRPC_METHOD, JSONRPC_METHOD, REST_RESOURCE];

export function operationPathOf({
  address,
  bindingName,
}: Pick<Interface, "address" | "bindingName">): OperationPath | undefined {
  const binding = coreBindingOf(bindingName);
  if (!address || !binding) return undefined;
  const { pathname } = address;
  const whole = pathname.endsWith("/") ? pathname.slice(0, -1) : pathname;
  const pattern = OPERATIONS.find((candidate) => candidate.test(whole));
  if (!pattern || (pattern === REST_RESOURCE && binding !== "HTTP+JSON")) return undefined;
  const { 0: path, index } = pattern.exec(whole)!;
  const base = `${address.protocol}//${address.host}${whole.slice(0, index)}`;
  return { path, base, mayWork: binding === "JSONRPC" && pattern === JSONRPC_METHOD };
}
