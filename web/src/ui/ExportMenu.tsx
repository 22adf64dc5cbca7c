import { useEffect, useRef } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import { type LinkFields, linkTo } from "../state/address";
import { usePreference } from "../state/preference";
import { Button, CopyButton } from "./Button";
import { download, pngOf, printPicture } from "./export";
import { TextField } from "./fields";
import { Icon } from "./Icon";
import { ErrorNote } from "./notes";
import { Fold } from "./panels";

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
  /** What a link must hold to bring back the map itself. */
  link?: LinkFields;
}

function ShareLink({ game, fields }: { game: string; fields: LinkFields }) {
  const [chosen, choose] = usePreference("share-address", "");
  const usual = SHARE_ADDRESS || (location.href.split("#")[0] ?? "");
  const base = chosen.trim() || usual;
  return (
    <>
      <CopyButton kind="quiet" icon="link" text={() => linkTo(base, game, fields)}>
        Copy a link
      </CopyButton>
      {/^(file:|https?:\/\/(localhost|127\.))/.test(base) && (
        <small>This link opens on this computer only. To share it, set an address.</small>
      )}
      <Fold title="Address for links">
        <TextField
          label="Where Hexwright is published"
          value={chosen}
          onChange={choose}
          placeholder={usual}
        />
      </Fold>
    </>
  );
}

export function ExportMenu({ game, exports }: { game: string; exports: Exports }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const [attempt, fault] = useAttempt();
  const close = () => menu.current?.removeAttribute("open");
  const item = (action: () => unknown) => async () => (await attempt(action)) && close();
  const save = (suffix: string, make: () => string | Promise<string | Blob>) =>
    item(async () => download(exports.name + suffix, await make()));

  useEffect(() => {
    const dismiss = (event: Event) => {
      const inside = menu.current?.contains(event.target as Node);
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      if (escaped && inside) menu.current?.querySelector("summary")?.focus();
      if (escaped || (event.type === "pointerdown" && !inside))
        menu.current?.removeAttribute("open");
    };
    const listening = new AbortController();
    addEventListener("pointerdown", dismiss, { signal: listening.signal });
    addEventListener("keydown", dismiss, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <details class="menu" ref={menu}>
      <summary class="button plain" title="Export">
        <Icon name="share" />
        <span class="wide-only">Export</span>
      </summary>
      <div class="menu-items">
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
        {exports.link && <ShareLink game={game} fields={exports.link} />}
        <ErrorNote fault={fault} />
      </div>
    </details>
  );
}
