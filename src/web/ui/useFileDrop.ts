import { useState } from "react";
import { receiversOf, useReceiver } from "./receivers.ts";

const receivers = receiversOf("dragover", "dragleave", "drop");

/** Takes files dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useReceiver(receivers, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  return isDragging;
}
