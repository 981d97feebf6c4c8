import type { ReactNode } from "react";
import type { Agent } from "../../network/calls.ts";
import { originOf } from "../../network/credentials.ts";
import type { Connection } from "../../network/useConnection.ts";
import { useDispatch } from "../../workspace/state.ts";
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

/** Says why the card's agent cannot be called while the page names another address, and offers the way back. */
export function OtherAgent({ agent, connection }: { agent: Agent; connection: Connection }): ReactNode {
  const dispatch = useDispatch();
  const { fetch } = connection;
  const isFetching = fetch !== undefined && !fetch.failure;
  const origin = originOf(agent.address);
  if (agent.isNamed || origin === undefined) return null;
  function goBack(): void {
    dispatch({ type: "resume" });
    dispatch({ type: "address", address: agent.address });
  }
  return (
    <div className={`${typography.callout} ${layouts.buttons}`}>
      <p>
        The card in the editor belongs to <span className={typography.mono}>{origin}</span>. Nothing is sent there{" "}
        {isFetching ? "during the fetch" : "until you choose that agent"}.
      </p>
      {!isFetching && <button onClick={goBack}>Use that agent</button>}
    </div>
  );
}
