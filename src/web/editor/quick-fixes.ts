import type { Analysis } from "../analysis/Analyzer.ts";
import type { FixRequest } from "../repair/repairs.ts";
import { LANGUAGE, monaco } from "./monaco.ts";
import type { TextBinding } from "./TextBinding.ts";

const COMMAND = "cardlens.applyFix";

/** A quick fix goes through the workspace, as the buttons in Problems do, so that both behave alike. */
export function provideQuickFixes(
  binding: TextBinding,
  current: () => Analysis | undefined,
  apply: (request: FixRequest) => void,
): monaco.IDisposable[] {
  const provider: monaco.languages.CodeActionProvider = {
    provideCodeActions(_model, range) {
      const analysis = current();
      if (!analysis) return undefined;
      const actions = analysis.report.findings.flatMap((finding): monaco.languages.CodeAction[] => {
        const { fix } = finding;
        if (!fix || !monaco.Range.areIntersectingOrTouching(binding.rangeOf(finding), range)) return [];
        const title = fix.title.replaceAll("`", "");
        const command = { id: COMMAND, title, arguments: [() => apply({ analysis, findings: [finding] })] };
        return [{ title, kind: "quickfix", isPreferred: fix.safe, command }];
      });
      return { actions, dispose() {} };
    },
  };
  return [
    monaco.editor.registerCommand(COMMAND, (_services, run: () => void) => run()),
    monaco.languages.registerCodeActionProvider(LANGUAGE, provider),
  ];
}
