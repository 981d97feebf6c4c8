import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { describeReason, everyClientIn } from "../../../core/clients/describe.ts";
import type { Caller } from "../../../inspect/snippet/clients.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { Code } from "../../ui/Code.tsx";
import { Failure } from "../../ui/ErrorBoundary.tsx";
import { WorkerClient } from "../../workers/WorkerClient.ts";
import { Caveat } from "./parts.tsx";
import type { SnippetApi } from "./snippet.worker.ts";

const writer = new WorkerClient<SnippetApi>(
  () => new Worker(new URL("./snippet.worker.ts", import.meta.url), { type: "module" }),
);

export function Snippet({ analysis, caller }: { analysis: Analysis; caller: Caller }): ReactNode {
  const { text, settings, evidence, report } = analysis;
  const { data, error, refetch } = useQuery({
    queryKey: ["snippet", analysis, caller],
    queryFn: ({ signal }) => writer.run((api) => api.write(text, caller, settings.spec, evidence.found), signal),
    placeholderData: keepPreviousData,
  });
  if (error) return <Failure message={error.message} onRetry={() => void refetch()} />;
  if (!data) return null;
  if (data.program === undefined) return <Caveat>{data.obstacle!}</Caveat>;
  // The program follows from the card alone, and a call can show more.
  const failed = everyClientIn(report).find(
    ({ client, usable, proof }) => client === caller && !usable && proof === "shown",
  );
  return (
    <>
      {failed && (
        <Caveat>{`The last run shows that ${failed.name} fails at its default settings. ${describeReason(failed.reasons[0]!)}`}</Caveat>
      )}
      <Code label="The first call">{data.program}</Code>
    </>
  );
}
