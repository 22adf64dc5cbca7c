// Each game's main job, storage, copying and PNG export, in Firefox and in WebKit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageAddress } from "../scripts/browser";
import {
  firefoxPath,
  type Remote,
  startFirefox,
  startWebKit,
  webkitPath,
} from "./support/browsers";
import { briefSearches, eventually, watchForCopied } from "./support/page";
import { fixSeeds } from "./support/random";

const hexes = `[...document.querySelectorAll(".hex")].map((hex) => hex.getAttribute("aria-label")).join()`;
const games = {
  terra: { job: "New map", result: /handicaps (than|as) the original/, board: hexes },
  ti4: { job: "New galaxy", result: /Rules kept/, board: hexes },
  dorf: {
    job: "Place",
    result: /82 placed/,
    board: `document.querySelector(".dorf-counts").textContent`,
  },
};

/** Keeps a download in the page, and notes its format, width and number of colours. */
const catchDownload = `void (() => {
  const address = URL.createObjectURL;
  let file;
  URL.createObjectURL = (blob) => address((file = blob));
  HTMLAnchorElement.prototype.click = async () => {
    const image = await createImageBitmap(file);
    const pen = document.createElement("canvas").getContext("2d");
    pen.drawImage(image, 0, 0, 300, 150);
    const colours = new Set(new Uint32Array(pen.getImageData(0, 0, 300, 150).data.buffer)).size;
    window.saved = { format: await file.slice(1, 4).text(), width: image.width, colours };
  };
})()`;

function until(browser: Remote, expression: string) {
  return eventually(async () => assert.ok(await browser.evaluate(expression), expression));
}

async function press(browser: Remote, name: string) {
  await until(
    browser,
    `(() => {
      document.querySelector("[data-next]")?.removeAttribute("data-next");
      const button = [...document.querySelectorAll("button:not([aria-disabled]), summary")].find(
        (each) => each.offsetParent && [each.textContent, each.title].includes("${name}"));
      button?.setAttribute("data-next", "");
      return button !== undefined;
    })()`,
  );
  await browser.click("[data-next]");
}

async function tryGame(browser: Remote, id: keyof typeof games) {
  const { job, result, board } = games[id];
  const settledBoard = async () => {
    const settled = `[data-game=${id}] [aria-busy=false]:has(.hex, canvas):not(:has(.job))`;
    await until(browser, `document.querySelector("${settled}") !== null`);
    return browser.evaluate(board);
  };
  await browser.goto(pageAddress(id));
  await browser.evaluate(`(() => ${briefSearches})()`);
  const first = await settledBoard();
  await browser.evaluate(fixSeeds(1));
  await press(browser, job);
  await eventually(async () => assert.notEqual(await settledBoard(), first));
  const second = await settledBoard();
  assert.match(String(await browser.evaluate("document.body.innerText")), result);

  await browser.reload();
  assert.equal(await settledBoard(), second);
  await press(browser, "Undo");
  await eventually(async () => assert.equal(await settledBoard(), first));

  await browser.evaluate(catchDownload);
  await press(browser, "Export");
  await press(browser, "PNG picture");
  await until(browser, "window.saved !== undefined");
  const { format, width, colours } = await browser.evaluate("window.saved");
  assert.ok(format === "PNG" && width > 800 && colours > 100, `${format} ${width} ${colours}`);

  await press(browser, "Export");
  await press(browser, "Link and QR code");
  await browser.evaluate(watchForCopied);
  await press(browser, "Copy the link");
  await until(browser, "window.saidCopied");
  await press(browser, "Address for links");
  await browser.click("dialog input");
  await browser.paste();
  await until(
    browser,
    `/#.${id}.link=2&.+&end=1$/.test(document.querySelector("dialog input").value)`,
  );
  await press(browser, "Close");
  await browser.evaluate(`localStorage.removeItem("hexwright.preference.share-address")`);
}

for (const [name, path, start] of [
  ["Firefox", firefoxPath, startFirefox],
  ["WebKit", webkitPath, startWebKit],
] as const) {
  test(name, { skip: !path && `${name} is not installed` }, async (suite) => {
    const browser = await start();
    try {
      for (const id of Object.keys(games)) {
        await suite.test(`${id} works, stores, exports and copies`, () => tryGame(browser, id));
      }
    } finally {
      await browser.close();
    }
  });
}
