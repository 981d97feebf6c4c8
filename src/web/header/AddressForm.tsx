import type { ReactNode, SubmitEvent } from "react";
import { openLink } from "../workspace/links.ts";
import { notify, useDispatch } from "../workspace/state.ts";
import { useAction } from "../workspace/useAction.ts";
import controls from "../ui/controls.module.css";
import styles from "./AddressForm.module.css";

export function AddressForm({ address, onFetch }: { address: string; onFetch: () => void }): ReactNode {
  const dispatch = useDispatch();
  const open = useAction(async () => {
    const opened = await openLink(address);
    if (opened) return opened;
    if (address.trim() === "") return notify("warning", "Enter an agent's URL first, such as localhost:9999.");
    return onFetch();
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    open();
  }

  return (
    <form className={styles.address} onSubmit={submit}>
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
      <button className={controls.primary}>Fetch</button>
    </form>
  );
}
