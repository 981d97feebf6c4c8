import type { ReactNode } from "react";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ time }: { time: number }): ReactNode {
  return <time dateTime={new Date(time).toISOString()}>{times.format(time)}</time>;
}
