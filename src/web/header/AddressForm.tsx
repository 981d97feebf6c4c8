import type { ReactNode, SubmitEvent } from "react";
import { openLink } from "../workspace/links.ts";
import { notify, useDispatch } from "../workspace/state.ts";

export function AddressForm({ address, onFetch }: { address: string; onFetch: () => void }): ReactNode {
  const dispatch = useDispatch();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const opened = await openLink(address);
    if (opened) dispatch(opened);
    else if (address.trim() === "") dispatch(notify("warning", "Enter an agent's URL first, such as localhost:9999."));
    else onFetch();
  }

  return (
    <form className="address" onSubmit={(event) => void submit(event)}>
      <label htmlFor="address">Agent URL</label>
      <input
        id="address"
        inputMode="url"
        placeholder="agent.example.com or localhost:9999"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        value={address}
        onChange={(event) => dispatch({ type: "address", address: event.target.value })}
      />
      <button className="primary">Fetch</button>
    </form>
  );
}
