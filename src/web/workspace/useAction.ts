import { useMutation } from "@tanstack/react-query";
import { type Action, notify, useDispatch } from "./state.ts";

/** Starts work that ends in a change of the workspace. If it fails, the notice is `unchanged` and then the cause. */
export function useAction<Argument = void>(
  work: (argument: Argument) => Promise<Action | void>,
  unchanged = "The text is unchanged.",
): (argument: Argument) => void {
  const dispatch = useDispatch();
  const { mutate } = useMutation({
    mutationFn: work,
    onSuccess(action) {
      if (action) dispatch(action);
    },
    onError: ({ message }) => dispatch(notify("error", `${unchanged} ${message}`)),
  });
  return mutate;
}
