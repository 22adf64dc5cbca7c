import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import type { LinkFields } from "../state/address";
import { Button } from "./Button";
import { download, pngOf, printPicture } from "./export";
import { Icon } from "./Icon";
import { ErrorNote } from "./notes";
import { ShareDialog } from "./ShareDialog";

export interface TextExport {
  /** Such as "Board Game Arena text". */
  label: string;
  /** Follows `Exports.name` in the file's name: ".txt", "-snellman.txt". */
  suffix: string;
  make(): string | Promise<string>;
}

export interface Exports {
  /** The start of each file's name. */
  name: string;
  texts: TextExport[];
  /** The picture with its legend: for the SVG, the PNG and the printer. */
  svg(): Promise<string>;
  /** What a link must hold to bring back the map, and all that it is judged by. */
  link?(): LinkFields;
}

export function ExportMenu({ exports }: { exports: Exports }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const [attempt, fault] = useAttempt();
  const [shared, share] = useState<LinkFields>();
  const close = () => {
    if (menu.current?.matches(":focus-within")) menu.current.querySelector("summary")?.focus();
    menu.current?.removeAttribute("open");
  };
  const item = (action: () => unknown) => async () => (await attempt(action)) && close();
  const save = (suffix: string, make: () => string | Promise<string | Blob>) =>
    item(async () => download(exports.name + suffix, await make()));

  useEffect(() => {
    const dismiss = (event: Event) => {
      const outside = !menu.current?.contains(event.target as Node);
      if (event instanceof KeyboardEvent ? event.key === "Escape" : outside) close();
    };
    const listening = new AbortController();
    addEventListener("pointerdown", dismiss, { signal: listening.signal });
    addEventListener("keydown", dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <details class="menu" ref={menu}>
        <summary class="button plain" title="Export">
          <Icon name="share" />
          <span class="wide-only">Export</span>
        </summary>
        <div class="menu-items">
          {exports.link && (
            <Button
              kind="quiet"
              icon="link"
              onClick={item(() => {
                const fields = exports.link?.();
                close();
                share(fields);
              })}
            >
              Link and QR code
            </Button>
          )}
          {exports.texts.map(({ label, suffix, make }) => (
            <Button key={label} kind="quiet" icon="download" onClick={save(suffix, make)}>
              {label}
            </Button>
          ))}
          <Button kind="quiet" icon="download" onClick={save(".svg", exports.svg)}>
            SVG picture
          </Button>
          <Button
            kind="quiet"
            icon="download"
            onClick={save(".png", async () => pngOf(await exports.svg()))}
          >
            PNG picture
          </Button>
          <Button
            kind="quiet"
            icon="print"
            onClick={item(async () => printPicture(await exports.svg()))}
          >
            Print
          </Button>
          <ErrorNote fault={fault} />
        </div>
      </details>
      {shared && <ShareDialog fields={shared} onClose={() => share(undefined)} />}
    </>
  );
}
