import type { Analysis } from "../../core/check.ts";
import type { Fix } from "../../core/repair/fixes.ts";
import { LANGUAGE, monaco } from "./monaco.ts";
import type { TextBinding } from "./TextBinding.ts";

const COMMAND = "cardlens.applyFix";

/** A quick fix goes through the workspace, as the buttons in Problems do, so that both behave alike. */
export function provideQuickFixes(
  binding: TextBinding,
  current: () => Analysis,
  apply: (analysis: Analysis, fix: Fix) => void,
): monaco.IDisposable[] {
  const provider: monaco.languages.CodeActionProvider = {
    provideCodeActions(_model, range) {
      const analysis = current();
      const actions = analysis.diagnoses.flatMap(({ finding, fix }): monaco.languages.CodeAction[] => {
        if (!fix || !monaco.Range.areIntersectingOrTouching(binding.rangeOf(finding), range)) return [];
        const title = fix.title.replaceAll("`", "");
        const command = { id: COMMAND, title, arguments: [() => apply(analysis, fix)] };
        return [{ title, kind: "quickfix", isPreferred: !fix.needsReview, command }];
      });
      return { actions, dispose() {} };
    },
  };
  return [
    monaco.editor.registerCommand(COMMAND, (_services, run: () => void) => run()),
    monaco.languages.registerCodeActionProvider(LANGUAGE, provider),
  ];
}
