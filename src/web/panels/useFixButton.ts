import { fixOne, type FixRequest } from "../repair/repairs.ts";
import { useAction } from "../workspace/useAction.ts";

export function useFixButton(): (request: FixRequest) => void {
  return useAction(async (request: FixRequest) => {
    const action = await fixOne(request);
    // The fix removes the focused button, so move the focus to the panel.
    document.getElementById("panel")!.focus({ preventScroll: true });
    return action;
  });
}
