import { fixOne, type FixRequest } from "../repair/repairs.ts";
import { useAction } from "../workspace/useAction.ts";

/** What a finding's button in a panel does. */
export function useFixButton(): (request: FixRequest) => void {
  return useAction(async (request: FixRequest) => {
    const action = await fixOne(request);
    // The button that had the focus is about to go.
    document.getElementById("panel")!.focus({ preventScroll: true });
    return action;
  });
}
