// The ways in which a user's own map or board comes in: pasted, chosen or dropped.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sourceOf } from "../engine/files";
import { useAttempt } from "../engine/hooks";
import type { Source } from "../engine/protocol";
import { linkIn } from "../state/address";
import { Button } from "./Button";
import { TextArea } from "./fields";
import { ErrorNote } from "./notes";

/** Should throw, and change nothing, if the engine refuses the source. */
export type Opener = (source: Source) => unknown;

export function FileButton({
  onFile,
  children,
  kind,
}: {
  kind?: "primary";
  onFile(file: File): unknown;
  children: ComponentChildren;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={kind} icon="open" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // So that the same file can be chosen again.
        }}
      />
    </>
  );
}

interface OpenBoxProps {
  label: string;
  placeholder?: string;
  hint?: string;
  /** The text has no line breaks, so Enter loads it. */
  oneLine?: boolean;
  onOpen: Opener;
}

/** Paste text or choose a file. After an error the text stays, to be mended. */
export function OpenBox({ onOpen, ...field }: OpenBoxProps) {
  const [text, setText] = useState("");
  const [attempt, fault] = useAttempt();
  const load = () => {
    // Hexwright's own link holds more than the engine would read from it.
    const link = linkIn(text);
    if (link) location.hash = link;
    else if (text.trim()) void attempt(() => onOpen(text));
  };
  const edit = (edited: string) => {
    setText(edited);
    void attempt(() => {});
  };
  return (
    <div class="stack">
      <TextArea {...field} value={text} onChange={edit} onSubmit={load} />
      <div class="row">
        <Button disabled={!text.trim()} icon="check" onClick={load}>
          Load
        </Button>
        <FileButton onFile={(file) => attempt(async () => onOpen(await sourceOf(file)))}>
          Open a file
        </FileButton>
      </div>
      <ErrorNote fault={fault} />
    </div>
  );
}

/** Takes a file dropped anywhere on the page. True while one is held over it. */
export function useFileDrop(onDrop: (file: File, transfer: DataTransfer) => unknown): boolean {
  const [hovering, setHovering] = useState(false);
  const newest = useRef(onDrop);
  newest.current = onDrop;
  useLayoutEffect(() => {
    const handle = (event: DragEvent) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const file = transfer.files[0];
      if (event.type === "drop" && file) newest.current(file, transfer);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}
