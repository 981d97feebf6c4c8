// The public interface of `cardlens/node`.
export { InputError } from "../inspect/address.ts";
export { inspect, type InspectResult } from "./inspect.ts";
export type { InspectOptions } from "./options.ts";
export { InvalidCardError, sign, type SignOptions, type SignResult } from "./sign.ts";
