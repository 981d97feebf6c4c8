import { type ComponentType, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { onDemand } from "../network/on-demand.ts";
import type { EditorProps, InnerEditorProps, PlainSelection, Selection } from "./editor-props.ts";
import { usePasteInReader } from "./paste.ts";
import { IS_TOUCH, LONGEST_PLAIN_TEXT, PlainEditor } from "./PlainEditor.tsx";
import styles from "./Editor.module.css";

interface Loaded {
  Monaco: ComponentType<InnerEditorProps & { plainSelection: PlainSelection }>;
  plainSelection: PlainSelection;
}

const loadMonaco = onDemand(() => import("./MonacoEditor.tsx"));

const LONGEST_WAIT_MS = 1500;

/** Monaco is several times the size of the rest of the page, so a plain text area stands in until it has loaded. */
export function Editor(props: EditorProps): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>();
  const hasVerdict = props.analysis !== undefined;
  const wantsMonaco = !IS_TOUCH || props.doc.text.length > LONGEST_PLAIN_TEXT;
  const selectionRef = useRef<() => Selection | undefined>(null);
  usePasteInReader(props.doc, () => selectionRef.current?.());

  useEffect(() => {
    if (loaded || !wantsMonaco) return;
    async function load(): Promise<void> {
      const { MonacoEditor } = await loadMonaco();
      const area = document.querySelector<HTMLTextAreaElement>("#editor > textarea:focus");
      const plainSelection: PlainSelection = area ? [area.selectionStart, area.selectionEnd] : undefined;
      // Render at once, before another key press moves the selection.
      flushSync(() => setLoaded((earlier) => earlier ?? { Monaco: MonacoEditor, plainSelection }));
    }
    // The text area still works if Monaco fails to load, so just retry when the network is back.
    const tryLoading = (): void => void load().catch(() => addEventListener("online", tryLoading, { once: true }));
    // The download starts only once the verdict has been painted, unless that takes long.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(tryLoading, hasVerdict ? 0 : LONGEST_WAIT_MS);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [hasVerdict, loaded, wantsMonaco]);

  return (
    <>
      <div id="editor" className={styles.editor}>
        {loaded && wantsMonaco ? (
          <loaded.Monaco {...props} selectionRef={selectionRef} plainSelection={loaded.plainSelection} />
        ) : (
          <PlainEditor {...props} selectionRef={selectionRef} />
        )}
      </div>
      {wantsMonaco && (
        <p className={styles.keys}>
          <span>
            <kbd>Ctrl+Space</kbd> suggests
          </span>{" "}
          <span>
            <kbd>F8</kbd> next problem
          </span>{" "}
          <span>
            <kbd>Esc</kbd>, then <kbd>Tab</kbd> leaves the editor
          </span>
        </p>
      )}
    </>
  );
}
