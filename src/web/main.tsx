import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { editorAnalyzer } from "./analysis/Analyzer.ts";
import { App } from "./App.tsx";
import { queryClient } from "./query-client.ts";
import { openingWorkspace } from "./workspace/opening.ts";
import "./styles/tokens.css";
import "./styles/base.css";

// The worker starts up while the page is first drawn.
editorAnalyzer.worker.start();
ignoreDoubleClicksOnButtons();

void openingWorkspace().then((initial) =>
  createRoot(document.getElementById("root")!).render(
    <QueryClientProvider client={queryClient}>
      <App initial={initial} />
    </QueryClientProvider>,
  ),
);

/**
 * Makes a double click on any button count once. The first click changes what is under the pointer, so the second
 * would land on Cancel, on the next finding's Fix or in a dialog.
 */
function ignoreDoubleClicksOnButtons(): void {
  let beganOnButton = false;
  function filter(event: MouseEvent): void {
    if (event.detail <= 1) beganOnButton = (event.target as Element).closest("button") !== null;
    else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  for (const type of ["mousedown", "click"] as const) addEventListener(type, filter, { capture: true });
}
