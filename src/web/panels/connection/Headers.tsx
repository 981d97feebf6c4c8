import type { ReactNode } from "react";
import { type InputError, parseHeader } from "../../../inspect/address.ts";
import { headersOf } from "../../network/credentials.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status } from "../../ui/Mark.tsx";

function faultIn(lines: string): string | undefined {
  try {
    for (const line of lines.split("\n")) if (line.trim()) parseHeader(line);
    return undefined;
  } catch (error) {
    return (error as InputError).message;
  }
}

export function Headers({ connection, isWanted }: { connection: Connection; isWanted: boolean }): ReactNode {
  const { setHeaders, fetchCard } = connection;
  const { origin, lines } = headersOf(connection);
  const fault = faultIn(lines);
  return (
    <details open={isWanted || undefined}>
      <summary>Sign in with a header</summary>
      {origin ? (
        <div className="stack">
          <label htmlFor="headers">
            Headers for <span className="mono">{origin}</span>, one on a line
          </label>
          <textarea
            id="headers"
            rows={2}
            placeholder="Authorization: Bearer …"
            autoComplete="off"
            spellCheck={false}
            value={lines}
            onChange={({ target }) => setHeaders(origin, target.value)}
          />
          <div aria-live="polite">{fault && <Status tone="error">{fault}</Status>}</div>
          <div className="buttons">
            <button disabled={fault !== undefined} onClick={fetchCard}>
              Try again with these
            </button>
            <p className="muted">They go to that origin only, and are never stored or put in a link.</p>
          </div>
        </div>
      ) : (
        <p>Enter the agent's URL above first. Headers go only to its origin.</p>
      )}
    </details>
  );
}
