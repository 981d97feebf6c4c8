import type { ReactNode } from "react";
import type { Analysis } from "../../core/check.ts";
import { useDispatch, type Workspace } from "../workspace/state.ts";
import { DisclosingButton } from "./DisclosingButton.tsx";

export function ShareButtons({ workspace, analysis }: { workspace: Workspace; analysis: Analysis }): ReactNode {
  const dispatch = useDispatch();
  async function run(action: "copyReport" | "copyLink"): Promise<void> {
    dispatch(await (await import("./sharing.ts"))[action](workspace, analysis));
  }
  return (
    <>
      <DisclosingButton analysis={analysis} onConfirm={() => void run("copyReport")}>
        Copy report
      </DisclosingButton>
      <DisclosingButton analysis={analysis} onConfirm={() => void run("copyLink")}>
        Share
      </DisclosingButton>
    </>
  );
}
