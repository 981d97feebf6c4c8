import { lazy, type ReactNode, useState } from "react";
import type { Batch } from "./batch/BatchTable.tsx";
import { Editor, type EditorHandle } from "./editor/Editor.tsx";
import { EditorToolbar } from "./editor/EditorToolbar.tsx";
import { AddressForm } from "./header/AddressForm.tsx";
import { NoticeBar } from "./header/NoticeBar.tsx";
import { OpenControls } from "./header/OpenControls.tsx";
import { ShareButtons } from "./header/ShareButtons.tsx";
import { useConnection } from "./network/useConnection.ts";
import { RevealContext, revealIn } from "./panels/reveal.ts";
import { Problems } from "./panels/Problems.tsx";
import { Verdict } from "./panels/Verdict.tsx";
import { Deferred } from "./ui/Deferred.tsx";
import { Tabs } from "./ui/Tabs.tsx";
import { useFileDrop } from "./ui/useFileDrop.ts";
import { openFile } from "./workspace/opening.ts";
import { useDispatch, type Workspace } from "./workspace/state.ts";
import { useAnalysis, useLastReadable } from "./workspace/useAnalysis.ts";
import { useKeys } from "./workspace/useVerification.ts";

const BatchTable = lazy(() => import("./batch/BatchTable.tsx"));
const CardView = lazy(() => import("./panels/card/CardView.tsx"));
const ConnectionPanel = lazy(() => import("./panels/connection/ConnectionPanel.tsx"));
const Signatures = lazy(() => import("./panels/Signatures.tsx"));
const Clients = lazy(() => import("./panels/Clients.tsx"));

const TABS = ["Problems", "Card", "Connection", "Signatures", "Clients"] as const;

export function Reader({ workspace, hidden }: { workspace: Workspace; hidden: boolean }): ReactNode {
  const { sheet, address, notice } = workspace;
  const dispatch = useDispatch();
  const [editor, setEditor] = useState<EditorHandle | null>(null);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Problems");
  const connection = useConnection(workspace, () => setTab("Connection"));
  const [batch, setBatch] = useState<Batch>();
  const keys = useKeys();
  const [analysis, verified] = useAnalysis(sheet, keys);
  const lastCard = useLastReadable(analysis.card);
  const isDragging = useFileDrop(openFiles);
  const { error, warning, hint } = analysis.result.counts;

  function openFiles(files: File[]): void {
    if (files.length > 1) setBatch({ id: Date.now(), files });
    if (files[0]) void openFile(files[0]).then(dispatch);
  }

  return (
    <main className={isDragging ? "reader dragging" : "reader"} hidden={hidden}>
      <div className="actions">
        <AddressForm address={address} onFetch={connection.fetchCard} />
        <OpenControls onFiles={openFiles} />
        <ShareButtons workspace={workspace} analysis={analysis} />
      </div>
      <Deferred>
        {batch && <BatchTable batch={batch} workspace={workspace} onClose={() => setBatch(undefined)} />}
      </Deferred>
      <NoticeBar notice={notice} fetching={connection.fetching} />
      <div className="panes">
        <section className="source" aria-label="Card text">
          <EditorToolbar workspace={workspace} />
          <Editor ref={setEditor} sheet={sheet} analysis={analysis} />
        </section>
        <Verdict result={analysis.result} isPinned={sheet.spec !== undefined} />
        <section className="results" aria-label="Results">
          <RevealContext value={revealIn(editor, analysis)}>
            <Tabs names={TABS} current={tab} onChoose={setTab} counts={{ Problems: error + warning + hint }}>
              <Deferred>
                {tab === "Problems" && <Problems analysis={analysis} sheet={sheet} />}
                {tab === "Card" && <CardView analysis={analysis} last={lastCard} />}
                {tab === "Connection" && <ConnectionPanel analysis={analysis} sheet={sheet} connection={connection} />}
                {tab === "Signatures" && (
                  <Signatures card={analysis.card} keys={keys} verified={verified} connection={connection} />
                )}
                {tab === "Clients" && <Clients analysis={analysis} />}
              </Deferred>
            </Tabs>
          </RevealContext>
        </section>
      </div>
    </main>
  );
}
