// Getting a result out of the page: as a file, as a PNG, on paper.

export function download(name: string, content: string | Blob): void {
  const blob = typeof content === "string" ? new Blob([content]) : content;
  const address = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  return image;
}

export async function pngOf(svg: string): Promise<Blob> {
  const mostPixels = 16_000_000; // Phones refuse a larger canvas.
  const image = await imageOf(svg);
  const scale = Math.min(2, Math.sqrt(mostPixels / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(image.width * scale);
  canvas.height = Math.floor(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This picture is too large for a PNG. Download the SVG instead.");
  return png;
}

/** Prints `content` alone, in place of the page. */
function printAlone(content: HTMLElement): void {
  const holder = document.getElementById("print");
  holder?.replaceChildren(content);
  addEventListener("afterprint", () => holder?.replaceChildren(), { once: true });
  print();
}

export async function printPicture(svg: string): Promise<void> {
  printAlone(Object.assign(await imageOf(svg), { alt: "The board" }));
}

export function printText(text: string): void {
  printAlone(Object.assign(document.createElement("pre"), { textContent: text }));
}
