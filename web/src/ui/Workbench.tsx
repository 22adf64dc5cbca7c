import type { ComponentChildren } from "preact";
import { useAttempt } from "../engine/hooks";
import type { WorkStatus } from "../state/work";
import { Button } from "./Button";
import { ExportMenu, type Exports } from "./ExportMenu";
import { isTyping, useKeys } from "./keys";
import { ErrorNote, Warnings } from "./notes";
import { useFileDrop } from "./opening";

interface WorkbenchProps {
  game: string;
  work: WorkStatus;
  exports?: Exports;
  /** What it throws is shown above the board. */
  onDropFile(file: File, transfer: DataTransfer): unknown;
  /** The game's main buttons, before undo and redo. */
  toolbar: ComponentChildren;
  /** Fills the middle of the screen. */
  board: ComponentChildren;
  /** Under the board: a palette, a legend, a line of status. */
  footer?: ComponentChildren;
  /** Floats over the top of the board: progress and errors. */
  overlay?: ComponentChildren;
  /** The side panel, usually `Tabs`. On a phone it follows the board. */
  children: ComponentChildren;
}

/** The frame of every game's view. */
export function Workbench({ game, work, exports, onDropFile, ...parts }: WorkbenchProps) {
  const [attempt, dropFault] = useAttempt();
  const dropping = useFileDrop((file, transfer) => attempt(() => onDropFile(file, transfer)));

  useKeys((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) work.redo();
    else work.undo();
  });

  return (
    <div class="workbench">
      <div class="stage">
        <div class="toolbar">
          <div class="row">{parts.toolbar}</div>
          <div class="row toolbar-end">
            <Button
              kind="quiet"
              icon="undo"
              label="Undo"
              disabled={!work.canUndo}
              onClick={work.undo}
            />
            <Button
              kind="quiet"
              icon="redo"
              label="Redo"
              disabled={!work.canRedo}
              onClick={work.redo}
            />
            {exports && <ExportMenu game={game} exports={exports} />}
          </div>
        </div>
        <Warnings warnings={work.notice ? [work.notice] : []} />
        {dropFault && (
          <div class="row dismissible">
            <ErrorNote fault={dropFault} />
            <Button kind="quiet" icon="cross" label="Dismiss" onClick={() => attempt(() => {})} />
          </div>
        )}
        <div class="stage-board">
          {parts.board}
          <div class="stage-overlay">{parts.overlay}</div>
          {dropping && <div class="drop-target">Drop the file to open it</div>}
        </div>
        {parts.footer && <div class="stage-footer">{parts.footer}</div>}
      </div>
      <div class="side">{parts.children}</div>
    </div>
  );
}
