// Opens a game's library and its links, and shows the open item in the game's view.
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { faultOf } from "../engine/errors";
import { type LinkFields, readQuery, useLink } from "../state/address";
import { DeskContext, useDesk } from "../state/desk";
import type { Library } from "../state/library";
import { importLibrary } from "../state/libraryFile";
import { freshKey } from "../state/shelf";
import { useSignal } from "../state/signal";
import type { Work } from "../state/work";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/notes";
import { LibraryDialog } from "./LibraryDialog";

interface WorkspaceProps<T> {
  library: Library<T>;
  /** It starts afresh for each item, so no search, result or selection outlives its item. */
  View: ComponentType<{ work: Work<T> }>;
  Thumbnail: ComponentType<{ value: T }>;
  /** Throws if the link cannot be read. */
  readLink(fields: LinkFields): Promise<T>;
}

/** Keeps a fault in one item's view from blanking the page, or barring the way to the others. */
function Guarded<T>({ View, work }: Pick<WorkspaceProps<T>, "View"> & { work: Work<T> }) {
  const { showLibrary } = useDesk();
  const [error, retry] = useErrorBoundary((thrown: unknown) => console.error(thrown));
  if (!error) return <View work={work} />;
  return (
    <div class="home stack">
      <ErrorNote fault={faultOf(error)} />
      <Button onClick={retry}>Your work is safe. Try again</Button>
      <Button onClick={showLibrary}>Open the library</Button>
    </div>
  );
}

export function Workspace<T>({ library, View, Thumbnail, readLink }: WorkspaceProps<T>) {
  const { game, noun } = library.format;
  const [browsing, setBrowsing] = useState(false);
  useSignal(library.changed);
  useEffect(() => void library.start(), [library]);

  const opening = useLink(game, async (query) => {
    await library.start();
    await library.work?.inTurn(async () => {
      const fields = readQuery(query);
      const name = fields.name?.trim() || `Shared ${noun}`;
      await library.add({ name, value: await readLink(fields) });
    });
  });
  const { work } = library;
  const viewKey = useMemo(freshKey, [work]);
  if (!work || opening) return null;

  const desk = {
    game,
    work,
    showLibrary: () => setBrowsing(true),
    importFile: async (file: File) => work.tell(await importLibrary(file)),
  };
  return (
    <DeskContext.Provider value={desk}>
      <Guarded key={viewKey} View={View} work={work} />
      {browsing && <LibraryDialog {...{ library, Thumbnail }} onClose={() => setBrowsing(false)} />}
    </DeskContext.Provider>
  );
}
