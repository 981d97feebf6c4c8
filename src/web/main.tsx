import { createRoot } from "react-dom/client";
import { editorAnalyzer } from "./analysis/Analyzer.ts";
import { App } from "./App.tsx";
import { ignoreDoubleClicksOnButtons } from "./ui/double-clicks.ts";
import { openingWorkspace } from "./workspace/opening.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/dialog.css";
import "./styles/reader.css";
import "./styles/panels.css";

// The worker starts up while the page is first drawn.
editorAnalyzer.worker.start();
ignoreDoubleClicksOnButtons();

void openingWorkspace().then((initial) =>
  createRoot(document.getElementById("root")!).render(<App initial={initial} />),
);
