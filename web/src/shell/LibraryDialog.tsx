import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import { type Library, longestName } from "../state/library";
import { importLibrary } from "../state/libraryFile";
import type { Item } from "../state/shelf";
import { Button } from "../ui/Button";
import { exportAll, StorageRisk } from "../ui/backup";
import { Dialog } from "../ui/Dialog";
import { ErrorNote, Notice } from "../ui/notes";
import { FileButton } from "../ui/opening";

interface LibraryProps<T> {
  library: Library<T>;
  Thumbnail: ComponentType<{ value: T }>;
  onClose(): void;
}

/** Each thumbnail is a request to the engine. */
const itemsAtOnce = 24;

function NameField({ name, onDone }: { name: string; onDone(name: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <input
      ref={input}
      type="text"
      aria-label="Name"
      maxLength={longestName}
      defaultValue={name}
      onBlur={({ currentTarget }) => onDone(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = name;
        event.currentTarget.closest("li")?.querySelector("button")?.focus();
      }}
    />
  );
}

interface CardProps<T> extends LibraryProps<T> {
  item: Item;
  attempt(action: () => unknown): Promise<boolean>;
}

function Card<T>({ library, Thumbnail, onClose, item, attempt }: CardProps<T>) {
  const [renaming, setRenaming] = useState(false);
  const value = useMemo(() => library.valueOf(item), [item.history.present]);
  const changed = new Date(item.changed).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const rename = (name: string) => {
    setRenaming(false);
    if (name !== item.name) void attempt(() => library.rename(item, name));
  };
  return (
    <li class="library-card" aria-current={library.isOpen(item)}>
      <button
        type="button"
        class="library-open"
        disabled={value === undefined}
        onClick={async () => (await attempt(() => library.open(item))) && onClose()}
      >
        <span class="visually-hidden">Open {item.name}</span>
        {value !== undefined && <Thumbnail value={value} />}
      </button>
      {renaming ? <NameField name={item.name} onDone={rename} /> : <h3>{item.name}</h3>}
      <small>{library.isOpen(item) ? "Open now" : changed}</small>
      {value === undefined && (
        <small>This is from a newer Hexwright, or damaged. It is left as it is.</small>
      )}
      <div class="row">
        <Button
          kind="quiet"
          icon="pencil"
          label={`Rename ${item.name}`}
          onClick={() => setRenaming(true)}
        />
        <Button
          kind="quiet"
          icon="copy"
          label={`Copy ${item.name}`}
          onClick={() => attempt(() => library.copy(item))}
        />
        <Button
          kind="quiet"
          icon="trash"
          label={`Delete ${item.name}`}
          onClick={() => attempt(() => library.remove(item))}
        />
      </div>
    </li>
  );
}

export function LibraryDialog<T>(props: LibraryProps<T>) {
  const { library, onClose } = props;
  const { noun, plural } = library.format;
  const [items, setItems] = useState<Item[]>([]);
  const [shown, setShown] = useState(itemsAtOnce);
  const [imported, setImported] = useState<string>();
  const [attemptNow, fault] = useAttempt();
  // In turn, since one tap can end a rename and also delete or open its card.
  const attempt = async (action: () => unknown) => {
    let succeeded = false;
    await library.work?.inTurn(async () => {
      succeeded = await attemptNow(action);
    });
    return succeeded;
  };
  useEffect(() => void library.items().then(setItems), [library.changed.count, imported]);
  const deleted = library.deleted.at(-1);

  const importAll = async (file: File) => {
    setImported(undefined);
    setImported(await importLibrary(file));
  };
  return (
    <Dialog title={`Your ${plural}`} wide onClose={onClose}>
      <div class="row">
        <Button kind="primary" icon="plus" onClick={() => library.create().then(onClose)}>
          Start another {noun}
        </Button>
        <Button icon="download" onClick={() => attempt(exportAll)}>
          Export all
        </Button>
        <FileButton onFile={(file) => attempt(() => importAll(file))}>Import</FileButton>
      </div>
      <StorageRisk />
      <ul class="library">
        {items.slice(0, shown).map((item) => (
          <Card key={item.id} {...props} {...{ item, attempt }} />
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + itemsAtOnce)}>
          Show more of the {items.length}
        </Button>
      )}
      <small>
        They are kept in this browser only. “Export all” saves the work of all three games as one
        file, for a backup or another device.
      </small>
      <div class="messages">
        <ErrorNote fault={fault} />
        <Notice text={imported} />
        {deleted && (
          <Notice key={deleted.key} text={`Deleted “${deleted.name}”.`}>
            <Button onClick={() => attempt(() => library.restore())}>Undo</Button>
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
