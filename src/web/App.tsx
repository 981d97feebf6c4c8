import { type ReactNode, useReducer } from "react";
import { Header } from "./header/Header.tsx";
import { Reader } from "./Reader.tsx";
import { useFocusOnReturn, useRoute } from "./route.ts";
import { ErrorBoundary } from "./ui/ErrorBoundary.tsx";
import { lazy } from "./ui/lazy.tsx";
import { DispatchContext, type Workspace } from "./workspace/state.ts";
import { reduce } from "./workspace/reduce.ts";
import { useSaver } from "./storage/useSaver.ts";
import { usePermalinkInAddressBar } from "./workspace/usePermalinkInAddressBar.ts";

const FieldReference = lazy(() => import("./reference/FieldReference.tsx"));
const RuleReference = lazy(() => import("./reference/RuleReference.tsx"));

export function App({ initial }: { initial: Workspace }): ReactNode {
  const [workspace, dispatch] = useReducer(reduce, initial);
  const { page, path } = useRoute();
  const saving = useSaver(workspace, dispatch);
  usePermalinkInAddressBar(workspace, dispatch);
  useFocusOnReturn(page);

  return (
    <DispatchContext value={dispatch}>
      <Header page={page} />
      {/* The reader stays mounted, so that the editor keeps its undo history. */}
      <Reader workspace={workspace} saving={saving} hidden={page !== "reader"} />
      <ErrorBoundary>
        {page === "fields" && <FieldReference path={path} />}
        {page === "rules" && <RuleReference path={path} />}
      </ErrorBoundary>
    </DispatchContext>
  );
}
