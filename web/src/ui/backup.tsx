// Where the browser may lose the library, the page says so and offers the export.
import { useAttempt } from "../engine/hooks";
import { useDesk } from "../state/desk";
import { librarySuffix, writeLibrary } from "../state/libraryFile";
import { persistenceChanged, storageRisk } from "../state/persistence";
import { usePreference } from "../state/preference";
import { listItems } from "../state/shelf";
import { useSignal } from "../state/signal";
import { Button } from "./Button";
import { download } from "./export";
import { ErrorNote, Notice } from "./notes";

const reminderIntervalMs = 30 * 24 * 60 * 60 * 1000;

export async function exportAll(): Promise<void> {
  download(`library${librarySuffix}`, writeLibrary(await listItems()));
}

export function StorageRisk() {
  useSignal(persistenceChanged);
  const risk = storageRisk();
  return <Notice tone="warning" text={risk && `${risk} “Export all” saves a copy.`} />;
}

/** Shows once the user has made a step that could be lost, and then rests for a month. */
export function BackupReminder() {
  const { work } = useDesk();
  const [reminded, setReminded] = usePreference("backup-reminded", "0");
  const [attempt, fault] = useAttempt();
  useSignal(persistenceChanged);
  const rest = () => setReminded(String(Date.now()));
  const offer = (
    <Button onClick={async () => (await attempt(exportAll)) && rest()}>Export all</Button>
  );
  const isDue = work.canUndo && Date.now() - Number(reminded) > reminderIntervalMs;
  return (
    <>
      {work.unsaved ? (
        <Notice
          key="unsaved"
          tone="warning"
          text="This browser is not keeping your work: its storage is full or switched off. Export it before you leave."
        >
          {offer}
        </Notice>
      ) : (
        <Notice tone="warning" text={isDue ? storageRisk() : undefined} onDismiss={rest}>
          {offer}
        </Notice>
      )}
      <ErrorNote fault={fault} />
    </>
  );
}
