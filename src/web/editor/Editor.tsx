import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import type { EditorProps, Handover } from "./editor-props.ts";
import { PlainEditor } from "./PlainEditor.tsx";

interface Loaded {
  Monaco: ComponentType<EditorProps & { handover: Handover }>;
  handover: Handover;
}

const LONGEST_WAIT_MS = 1500;

/** Monaco is six times the size of the rest of the page, so a plain text area stands in until it has loaded. */
export function Editor(props: EditorProps): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>();
  const hasVerdict = props.analysis !== undefined;

  useEffect(() => {
    if (loaded) return;
    async function load(): Promise<void> {
      const { MonacoEditor } = await import("./MonacoEditor.tsx");
      const area = document.querySelector<HTMLTextAreaElement>(".editor > textarea:focus");
      const handover: Handover = area ? [area.selectionStart, area.selectionEnd] : undefined;
      setLoaded((earlier) => earlier ?? { Monaco: MonacoEditor, handover });
    }
    // The download starts only once the verdict has been painted, unless that takes long.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => void load(), hasVerdict ? 0 : LONGEST_WAIT_MS);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [hasVerdict, loaded]);

  return (
    <div className="editor">
      {loaded ? <loaded.Monaco {...props} handover={loaded.handover} /> : <PlainEditor {...props} />}
    </div>
  );
}
