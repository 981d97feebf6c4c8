import { type ReactNode, useMemo, useState } from "react";
import { isReadable, useAnalysis, useLastReadable } from "./analysis/useAnalysis.ts";
import type { Keys } from "./analysis/verification.worker.ts";
import { CompareButton } from "./compare/CompareButton.tsx";
import type { EditorHandle } from "./editor/editor-props.ts";
import { Editor } from "./editor/Editor.tsx";
import { EditorToolbar } from "./editor/EditorToolbar.tsx";
import { AddressForm } from "./header/AddressForm.tsx";
import { NoticeBar } from "./header/NoticeBar.tsx";
import { OpenControls } from "./header/OpenControls.tsx";
import { ShareButtons } from "./header/ShareButtons.tsx";
import { useConnection } from "./network/useConnection.ts";
import { Lingering } from "./panels/Lingering.tsx";
import { Problems } from "./panels/Problems.tsx";
import { type Reveal, RevealContext } from "./panels/reveal.ts";
import { Verdict } from "./panels/Verdict.tsx";
import { RecentButton } from "./recent/RecentButton.tsx";
import type { Saving } from "./storage/useSaver.ts";
import { Deferred, lazy } from "./ui/Deferred.tsx";
import { Tabs } from "./ui/Tabs.tsx";
import { useFileDrop } from "./ui/useFileDrop.ts";
import { openFiles } from "./workspace/opening.ts";
import { useRefusalOfPrivateKeys } from "./workspace/private-keys.ts";
import { rowsOf, useDispatch, type Workspace } from "./workspace/state.ts";

const BatchTable = lazy(() => import("./batch/BatchTable.tsx"));
const CardView = lazy(() => import("./panels/card/CardView.tsx"));
const ConnectionPanel = lazy(() => import("./panels/connection/ConnectionPanel.tsx"));
const Signatures = lazy(() => import("./panels/Signatures.tsx"));
const Clients = lazy(() => import("./panels/Clients.tsx"));

const TABS = ["Problems", "Card", "Connection", "Signatures", "Clients"] as const;

interface Props {
  workspace: Workspace;
  saving: Saving;
  hidden: boolean;
}

export function Reader({ workspace, saving, hidden }: Props): ReactNode {
  const { doc, address, notice } = workspace;
  const dispatch = useDispatch();
  const [editor, setEditor] = useState<EditorHandle | null>(null);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Problems");
  const connection = useConnection(workspace, showMiss);
  const rows = useMemo(() => rowsOf(workspace), [workspace]);
  // The keys outlast the card, so that one key can check several cards.
  const [keys, setKeys] = useState<Keys>({ text: "", sets: [] });
  const input = { doc, keys, secrets: connection.secrets };
  const state = useAnalysis(input);
  // With no text there is nothing to report, but a failed fetch still has its trail and its headers to show.
  const expectsReport = state.error === undefined && (!doc.fault || tab === "Connection");
  const analysis = expectsReport ? state.analysis : undefined;
  const lastReadable = useLastReadable(analysis, doc);
  const isDragging = useFileDrop(receive);
  useRefusalOfPrivateKeys(dispatch);
  const { error = 0, warning = 0, hint = 0 } = analysis?.report.counts ?? {};
  const cardText = analysis && isReadable(analysis) ? analysis.text : undefined;
  const reveal = useMemo<Reveal>(() => ({ select: (range) => editor?.select(range), cardText }), [editor, cardText]);

  function showMiss(): void {
    // The notice says why too, so a key that is being typed need not be interrupted.
    if (!document.activeElement?.matches("#panel textarea")) setTab("Connection");
  }
  function receive(files: File[]): void {
    if (files.length > 0) void openFiles(files).then(dispatch);
  }

  return (
    <main className={isDragging ? "reader dragging" : "reader"} hidden={hidden}>
      <div className="actions">
        <AddressForm address={address} onFetch={connection.fetchCard} />
        <OpenControls onFiles={receive} />
        <RecentButton saver={saving.saver} currentId={doc.id} />
        <ShareButtons input={input} />
      </div>
      <Deferred>{rows.length > 0 && <BatchTable key={rows[0]!.key} docs={rows} currentKey={doc.key} />}</Deferred>
      <NoticeBar notice={notice} fetching={connection.fetching} isUnsaved={saving.hasFailed} />
      <div className="panes">
        <section className="source" aria-label="Card text">
          <EditorToolbar workspace={workspace}>
            <CompareButton key={doc.key} doc={doc} saver={saving.saver} connection={connection} />
          </EditorToolbar>
          <Editor ref={setEditor} doc={doc} analysis={analysis} />
        </section>
        <RevealContext value={reveal}>
          <Verdict {...state} fault={doc.fault} />
          <section className="results" aria-label="Results" aria-busy={state.isLate}>
            <Tabs names={TABS} current={tab} onChoose={setTab} counts={{ Problems: error + warning + hint }}>
              <Deferred subject={analysis?.documentKey}>
                {tab === "Problems" && analysis && <Problems analysis={analysis} doc={doc} />}
                {tab === "Card" && analysis && <CardView analysis={analysis} lastReadable={lastReadable} />}
                {tab === "Connection" && expectsReport && (
                  <Lingering analysis={analysis} doc={doc}>
                    {(shown) => <ConnectionPanel {...shown} connection={connection} />}
                  </Lingering>
                )}
                {tab === "Signatures" && expectsReport && (
                  <Lingering analysis={analysis} doc={doc}>
                    {(shown) => (
                      <Signatures analysis={shown.analysis} keys={keys} setKeys={setKeys} connection={connection} />
                    )}
                  </Lingering>
                )}
                {tab === "Clients" && analysis && <Clients analysis={analysis} />}
              </Deferred>
            </Tabs>
          </section>
        </RevealContext>
      </div>
    </main>
  );
}
