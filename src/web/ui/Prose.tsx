import type { ReactNode } from "react";

/** A message with its `code` spans set as code. Nothing else in it is markup. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}
