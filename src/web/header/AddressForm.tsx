import type { ReactNode, SubmitEvent } from "react";
import { permalinkFragmentOf } from "../../core/permalink.ts";
import { openPermalink } from "../workspace/opening.ts";
import { notify, useDispatch } from "../workspace/state.ts";

export function AddressForm({ address, onFetch }: { address: string; onFetch: () => void }): ReactNode {
  const dispatch = useDispatch();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fragment = permalinkFragmentOf(address);
    if (fragment) void openPermalink(fragment).then(dispatch);
    else if (address.trim() === "") dispatch(notify("warning", "Enter an agent's URL first, such as localhost:9999."));
    else onFetch();
  }

  return (
    <form className="address" onSubmit={submit}>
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
