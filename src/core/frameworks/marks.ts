// Helpers with which a framework's file recognises its cards.
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";

export const firstSkillOf = ({ root }: Card): Place => root.at("skills").at(0);

/** Whether the list holds just these texts, in this order. */
export const isListOf = ({ value }: Place, ...texts: string[]): boolean =>
  Array.isArray(value) && value.length === texts.length && texts.every((text, index) => value[index] === text);

/** The object's keys, joined by commas. A framework writes the same keys in the same order every time. */
export const keyOrderOf = ({ value }: Place): string => Object.keys(value ?? {}).join();

export const hasPath = ({ allInterfaces }: Card, path: RegExp): boolean =>
  allInterfaces.some(({ address }) => address !== undefined && path.test(address.pathname));
