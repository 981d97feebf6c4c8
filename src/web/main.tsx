import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { editorAnalyzer } from "./analysis/Analyzer.ts";
import { App } from "./App.tsx";
import { queryClient } from "./query-client.ts";
import { ignoreDoubleClicksOnButtons } from "./ui/double-clicks.ts";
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
