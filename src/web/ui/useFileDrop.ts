import { useEffect, useEffectEvent, useState } from "react";

/** Takes files dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const receive = useEffectEvent(onFiles);

  useEffect(() => {
    function track(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") receive([...event.dataTransfer.files]);
    }
    const controller = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, track, { capture: true, signal: controller.signal });
    }
    return () => controller.abort();
  }, []);
  return isDragging;
}
