import { EngineError } from "./errors";
import type { Source } from "./protocol";

const maxFileBytes = 256 * 2 ** 20;

/** A file's bytes as they are. A save is not text, and the browser would hide a wrong encoding. */
export function sourceOf(file: File): Promise<Source> {
  const refusal = (cause: string) =>
    new EngineError({ kind: "input", message: `${file.name}: ${cause}` });

  return new Promise((resolve, reject) => {
    if (file.size > maxFileBytes) throw refusal("the file is too large; the limit is 256 MiB");
    const reader = new FileReader();
    reader.onerror = () => reject(refusal("the file cannot be read; choose it again"));
    reader.onload = () => {
      const address = String(reader.result);
      const base64 = file.size === 0 ? "" : address.slice(address.indexOf(",") + 1);
      resolve({ name: file.name, base64 });
    };
    reader.readAsDataURL(file);
  });
}

/** A name for the library: the file's without its suffix, or `ofText` for pasted text. */
export function nameOf(source: Source, ofText: string): string {
  return (typeof source !== "string" && source.name.replace(/\.\w+$/, "").trim()) || ofText;
}
