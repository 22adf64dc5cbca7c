import type { ComponentChildren } from "preact";
import { engineActivity, isEngineBusy } from "../engine/client";
import { useAttempt } from "../engine/hooks";
import { useDesk } from "../state/desk";
import { librarySuffix } from "../state/libraryFile";
import { useSignal } from "../state/signal";
import { Button } from "./Button";
import { BackupReminder } from "./backup";
import { ExportMenu, type Exports } from "./ExportMenu";
import { Icon } from "./Icon";
import { isTyping, useKeys } from "./keys";
import { ErrorNote, Notice } from "./notes";
import { useFileDrop } from "./opening";
import { Sheet, type TabsProps, useSheetHeight } from "./Sheet";

interface WorkbenchProps extends TabsProps {
  exports?: Exports;
  /** What it throws is shown among the messages. */
  onDropFile(file: File, transfer: DataTransfer): unknown;
  /** The game's main buttons. On a phone they have 150 pixels. */
  toolbar: ComponentChildren;
  /** Fills the middle of the screen. */
  board: ComponentChildren;
  /** The board's width over its height, so that a phone gives it no more room than it fills. */
  aspect?: number;
  /** Under the board. On a phone, what has the class `roomy-only` shows once the sheet is shut. */
  footer?: ComponentChildren;
  /** Progress and errors. They stand at the foot of the panel: always in view, and over no hex. */
  messages?: ComponentChildren;
}

function Toolbar({ toolbar, exports }: Pick<WorkbenchProps, "toolbar" | "exports">) {
  const { work, showLibrary } = useDesk();
  useKeys((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) work.redo();
    else work.undo();
  });
  return (
    <div class="toolbar">
      <div class="row">{toolbar}</div>
      <button
        type="button"
        class="button quiet library-button"
        aria-label={`Library: ${work.name}`}
        title="Your library"
        onClick={showLibrary}
      >
        <Icon name="library" />
        <span class="wide-only">{work.name}</span>
      </button>
      <Button
        kind="quiet"
        repeats
        icon="undo"
        label="Undo"
        disabled={!work.canUndo}
        onClick={work.undo}
      />
      <Button
        kind="quiet"
        repeats
        icon="redo"
        label="Redo"
        disabled={!work.canRedo}
        onClick={work.redo}
      />
      {exports && <ExportMenu exports={exports} />}
    </div>
  );
}

/** The frame of every game's view. */
export function Workbench(props: WorkbenchProps) {
  const { work, importFile } = useDesk();
  const [height, setHeight] = useSheetHeight();
  const [attempt, dropFault] = useAttempt();
  const dropping = useFileDrop((file, transfer) =>
    attempt(() =>
      file.name.endsWith(librarySuffix) ? importFile(file) : props.onDropFile(file, transfer),
    ),
  );
  useSignal(engineActivity);
  const showTab = (tab: string) => {
    work.tell(undefined);
    props.onTab(tab);
  };

  return (
    <div
      class="workbench"
      data-sheet={height}
      aria-busy={work.busy || isEngineBusy()}
      style={{ "--aspect": props.aspect ?? 1 }}
    >
      <Toolbar toolbar={props.toolbar} exports={props.exports} />
      <div class="stage-board">
        {props.board}
        {dropping && <div class="drop-target">Drop the file to open it</div>}
      </div>
      <div class="stage-footer" tabIndex={-1}>
        {props.footer}
      </div>
      <div class="side" tabIndex={-1}>
        <Sheet {...{ height, setHeight }} tabs={props.tabs} tab={props.tab} onTab={showTab} />
        <div class="messages">
          <Notice text={work.notice} />
          <ErrorNote fault={work.fault} />
          <ErrorNote fault={dropFault} />
          {props.messages}
          <BackupReminder />
        </div>
      </div>
    </div>
  );
}
