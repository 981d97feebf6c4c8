// Tests of the shape in which a card writes its security, from which a client's file says what it understands.
import type { Requirement } from "../card/requirements.ts";
import { type Scheme, WRAPPERS } from "../card/schemes.ts";
import { isObject } from "../json/value.ts";
import type { FindField } from "./client.ts";

export const isWrappedRequirement = ({ isWrapped }: Requirement): boolean => isWrapped;
export const isPlainRequirement = ({ holder }: Requirement): boolean => !holder;

export const isWrappedInAnyCase = ({ holder }: Requirement): boolean =>
  holder?.name.toLowerCase() === "schemes" && isObject(holder.value);

export const isTypedScheme = ({ place, form }: Scheme): boolean =>
  form !== undefined && place.at("type").value === form.kind;

export const isWrappedScheme = ({ place, form }: Scheme, field: FindField): boolean =>
  form !== undefined && field(place, WRAPPERS[form.kind]).isSet;
