import { useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { onDemand } from "../network/on-demand.ts";
import { Failure } from "./ErrorBoundary.tsx";

/** A component that loads on first use. Unlike React's `lazy`, it can try again after a failure. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const query = { queryKey: ["component", { load }], queryFn: onDemand(load), gcTime: Infinity };
  return function Lazy(props) {
    const { data, error, refetch } = useQuery(query);
    if (data) return <data.default {...props} />;
    return error && <Failure message={error.message} onRetry={() => void refetch()} />;
  };
}
