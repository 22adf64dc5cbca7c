import jsQR from "jsqr";
import type { Page } from "playwright-core";

/** What a phone's camera would read from this picture. */
export async function scanned(page: Page, png: Buffer): Promise<string | undefined> {
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
  }, png.toString("base64"));
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}
