import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialog.css";
import "./styles/reader.css";
import "./styles/panels.css";
import { openingWorkspace } from "./workspace/opening.ts";

// An inspection runs when the user asks for it, and never again by itself.
const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, staleTime: Infinity, gcTime: 0, networkMode: "always" } },
});

void openingWorkspace().then((initial) => {
  createRoot(document.getElementById("root")!).render(
    <QueryClientProvider client={queryClient}>
      <App initial={initial} />
    </QueryClientProvider>,
  );
});
