import { type ReactNode, useMemo, useState } from "react";
import { isReadable, useAnalysis, useLastReadable } from "./analysis/useAnalysis.ts";
import { Compare } from "./compare/Compare.tsx";
import type { EditorHandle } from "./editor/editor-props.ts";
import { Editor } from "./editor/Editor.tsx";
import { EditorToolbar } from "./editor/EditorToolbar.tsx";
import { AddressForm } from "./header/AddressForm.tsx";
import { NoticeBar } from "./header/NoticeBar.tsx";
import { OpenControls } from "./header/OpenControls.tsx";
import { ShareButtons } from "./header/ShareButtons.tsx";
import { useConnection } from "./network/useConnection.ts";
import { LastReport } from "./panels/LastReport.tsx";
import { Problems } from "./panels/Problems.tsx";
import { type Reveal, RevealContext } from "./panels/reveal.ts";
import { Verdict } from "./panels/Verdict.tsx";
import { RecentButton } from "./recent/Recent.tsx";
import type { Saving } from "./storage/useSaver.ts";
import { ErrorBoundary } from "./ui/ErrorBoundary.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Tabs } from "./ui/Tabs.tsx";
import { useFileDrop } from "./ui/useFileDrop.ts";
import { keysOf, lastKeyIn, typedAddressOf } from "./workspace/agent.ts";
import { openFiles } from "./workspace/opening.ts";
import { useRefusalOfPrivateKeys } from "./workspace/private-keys.ts";
import { rowsOf, useDispatch, type Workspace } from "./workspace/state.ts";
import { useAction } from "./workspace/useAction.ts";
import controls from "./ui/controls.module.css";
import styles from "./Reader.module.css";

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
  const [comparedKey, setComparedKey] = useState<number>();
  const connection = useConnection(workspace, showMiss);
  const rows = useMemo(() => rowsOf(workspace), [workspace]);
  const open = useAction(openFiles, "Nothing was opened.");
  const state = useAnalysis(doc);
  // With no text there is nothing to report, but a failed fetch still has its trail and its headers to show.
  const expectsReport = state.error === undefined && (!doc.fault || tab === "Connection");
  const analysis = expectsReport ? state.analysis : undefined;
  const lastReadable = useLastReadable(analysis, doc);
  const isDragging = useFileDrop(receive);
  useRefusalOfPrivateKeys(dispatch);
  const { error = 0, warning = 0, hint = 0 } = analysis?.report.counts ?? {};
  const cardText = analysis && isReadable(analysis) ? analysis.text : undefined;
  const reveal = useMemo<Reveal>(() => ({ select: (range) => editor?.select(range), cardText }), [editor, cardText]);

  // On a narrow screen the editor is far below, so Compare stands beside the verdict, unless that is an example's.
  const isOwnCard = (doc.source.kind !== "example" || doc.isEdited) && !workspace.fetch;
  const compareButton = (className = ""): ReactNode => (
    <button className={`${controls.quiet} ${className}`} onClick={() => setComparedKey(doc.key)}>
      Compare
    </button>
  );

  function showMiss(): void {
    // Do not switch tabs while the user types in a panel. The verdict shows the failure too.
    if (!document.activeElement?.matches("#panel textarea")) setTab("Connection");
  }
  function receive(files: File[]): void {
    if (files.length > 0) open(files);
  }

  return (
    <main className={isDragging ? `${styles.reader} ${styles.dragging}` : styles.reader} hidden={hidden}>
      <div className={styles.actions}>
        <AddressForm address={address} onFetch={connection.fetchCard} />
        <OpenControls onFiles={receive} />
        <RecentButton saver={saving.saver} currentId={doc.id} />
        <ShareButtons input={{ doc, typedAddress: typedAddressOf(workspace) }} />
      </div>
      <ErrorBoundary>
        {rows.length > 0 && <BatchTable key={rows[0]!.key} docs={rows} currentKey={doc.key} />}
      </ErrorBoundary>
      <NoticeBar notice={notice} fetching={connection.fetching} isUnsaved={saving.hasFailed} />
      <div id="panes" className={rows.length > 0 ? `${styles.panes} ${styles.belowTable}` : styles.panes}>
        <section className={styles.source} aria-label="Card text">
          <EditorToolbar workspace={workspace}>{compareButton(isOwnCard ? styles.wideOnly : undefined)}</EditorToolbar>
          <Editor ref={setEditor} doc={doc} analysis={analysis} />
        </section>
        <RevealContext value={reveal}>
          <Verdict {...state} workspace={workspace}>
            {isOwnCard && compareButton(styles.besideVerdict)}
          </Verdict>
          <section className={styles.results} aria-label="Results" aria-busy={state.isLate}>
            <Tabs names={TABS} current={tab} onChoose={setTab} counts={{ Problems: error + warning + hint }}>
              <ErrorBoundary subject={analysis?.documentKey}>
                {tab === "Problems" && analysis && <Problems analysis={analysis} doc={doc} />}
                {tab === "Card" && analysis && <CardView analysis={analysis} lastReadable={lastReadable} />}
                {tab === "Connection" && expectsReport && (
                  <LastReport analysis={analysis} doc={doc}>
                    {(shown) => <ConnectionPanel {...shown} connection={connection} />}
                  </LastReport>
                )}
                {tab === "Signatures" && expectsReport && (
                  <LastReport analysis={analysis} doc={doc}>
                    {(shown) => (
                      <Signatures
                        {...shown}
                        keys={keysOf(workspace)}
                        lastKey={lastKeyIn(workspace)}
                        connection={connection}
                      />
                    )}
                  </LastReport>
                )}
                {tab === "Clients" && analysis && <Clients analysis={analysis} />}
              </ErrorBoundary>
            </Tabs>
          </section>
        </RevealContext>
      </div>
      <Compare
        key={doc.key}
        doc={doc}
        saver={saving.saver}
        connection={connection}
        isOpen={comparedKey === doc.key}
        onClose={() => setComparedKey(undefined)}
      />
    </main>
  );
}
