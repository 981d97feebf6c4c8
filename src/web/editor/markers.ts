import type { Severity } from "../../core/common/severity.ts";
import { type Finding, withRemedy } from "../../core/report/report.ts";
import type { TextBinding } from "./TextBinding.ts";
import { monaco } from "./monaco.ts";

/** Hints use Info, because Monaco marks its own Hint level with three dots that are easy to miss. */
const MARKER_SEVERITIES: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};

/** In characters. The hover is no wider. */
const WIDEST_MESSAGE = 80;
const NARROWEST_MESSAGE = 20;

/** Keeps the messages fitted to the editor's width until it is disposed of. */
export function showMarkers(
  editor: monaco.editor.ICodeEditor,
  binding: TextBinding,
  findings: Finding[],
): monaco.IDisposable {
  let shownWidth: number | undefined;
  function show({ viewportColumn }: monaco.editor.EditorLayoutInfo): void {
    const width = Math.max(Math.min(viewportColumn, WIDEST_MESSAGE), NARROWEST_MESSAGE);
    if (width === shownWidth) return;
    shownWidth = width;
    const markers = findings.map((finding) => ({
      ...binding.rangeOf(finding).toJSON(),
      severity: MARKER_SEVERITIES[finding.severity],
      message: wrapped(withRemedy(finding).replaceAll("`", ""), width),
      code: finding.rule,
    }));
    monaco.editor.setModelMarkers(editor.getModel()!, "cardlens", markers);
  }
  show(editor.getLayoutInfo());
  return editor.onDidLayoutChange(show);
}

/** The box that F8 opens takes its height from the line breaks, so CSS cannot wrap it. The rule's id gets the last line. */
function wrapped(message: string, width: number): string {
  return message.replace(new RegExp(`.{1,${width}}(?: |$)|.{${width}}`, "gu"), "$&\n");
}
