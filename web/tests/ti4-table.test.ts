// Other tools' measures, factions, more tiles and drafts.
import assert from "node:assert/strict";
import { draftLink, offers, open, startDraft, take, turn } from "./support/drafts";
import {
  alert,
  asReceiver,
  button,
  checkAccessibility,
  eventually,
  exported,
  hex,
  hexLabels,
  holdEngine,
  inNewBrowser,
  openTab,
  pageTest,
  phone,
  releaseEngine,
  settled,
  sharedLink,
  showsHex,
} from "./support/page";

pageTest(
  "six players draft by link between two phones, to a build sheet",
  { address: "ti4", ...phone },
  (first) =>
    inNewBrowser(phone, async (second) => {
      const names = ["Ann", "Bob", "<b>Cy", "Dee", "Eli", "Zoë"];
      const order = [...names, ...[...names].reverse(), ...names];
      const phoneOf = (name: string) => (names.indexOf(name) < 3 ? first : second);
      await startDraft(first, names.join(", "));
      for (const [i, name] of order.entries()) {
        const page = phoneOf(name);
        if (i > 0 && page !== phoneOf(order[i - 1])) {
          await page.goto(await draftLink(phoneOf(order[i - 1])));
        }
        await turn(page, new RegExp(`^${name} picks.*Pick ${i + 1} of 18`)).waitFor();
        if (i === 10) await checkAccessibility(page);
        // The page turns to the first kind that the player lacks.
        await take(open(page, ["Slices", "Factions", "Seats"][Math.floor(i / 6)]).first());
        if (i < 17) await turn(page, `Pick ${i + 2} of 18`).waitFor();
      }
      await button(second, "Lay the table").tap();
      await second
        .getByRole("list", { name: "Ring 3" })
        .getByText("home of seat 3 (<b>Cy)")
        .waitFor();
      assert.equal(
        await second
          .getByRole("list", { name: "Homes" })
          .getByText(/^(?!51$)\d/)
          .count(),
        6,
      );
      assert.equal(
        await second.getByRole("list", { name: "Blue backs" }).getByRole("listitem").count(),
        18,
      );
      assert.doesNotMatch(await second.locator(".ti4-status").innerText(), /clash/);
      await checkAccessibility(second);
      // Each link that came back went on with the same item.
      await button(second, "Library: Draft").waitFor();
    }),
);

pageTest(
  "a draft on one screen refuses, takes back, and outlasts a reload",
  { address: "ti4" },
  async (page) => {
    await startDraft(page, "Ann, Bob");
    await alert(page, "3 to 8").waitFor();
    await page.getByLabel("Players' names").fill("Ann, Bob, Cy");
    await page.getByLabel("Kind of draft").selectOption("nucleus");
    await button(page, "Start the draft").click();
    await turn(page, "Pick 1 of 12").waitFor();

    await openTab(page, "Factions");
    await holdEngine(page, /ti4.draft/);
    await take(offers(page, "Factions").filter({ hasText: "Sol" }));
    await take(offers(page, "Factions").filter({ hasNotText: "Sol" }).first());
    await releaseEngine(page);
    await alert(page, "It is Bob's turn").waitFor();
    await settled(page);
    await turn(page, /^Bob picks/).waitFor();
    await offers(page, "Factions").filter({ hasText: "Taken by Ann" }).click();
    await page.getByRole("dialog").getByText("Ann has taken that faction").waitFor();
    await button(page, "Close").click();
    await take(hex(page, 22));
    await showsHex(page, 22, /seat 1 \(Bob\)/);
    await page.reload();
    await button(page, "Take back a pick").click();
    await turn(page, "Pick 2 of 12").waitFor();
    assert.match((await exported(page, "Draft file")).toString(), /pick Ann: faction sol\nend\n$/);
  },
);

pageTest(
  "a new galaxy is even by each measure, and its picture has its seed",
  { address: "ti4" },
  async (page) => {
    await page.getByText("Method, template and seed").click();
    await page.getByLabel("Seed", { exact: true }).fill("7");
    await page.keyboard.press("Enter");
    await page.getByText("Seed 7, Hexwright").waitFor();
    await settled(page);
    await page.getByText("An even galaxy").waitFor();
    await page.getByText("By five tools' measures").click();
    const measures = page.getByRole("region", { name: "Measures" });
    await measures.getByText("Even under all 5 measures").waitFor();
    assert.match((await exported(page, "SVG")).toString(), /Seed 7, Hexwright/);
    await openTab(page, "Check");
    await page
      .getByLabel("Paste a map string or link")
      .fill(
        "36 61 26 40 39 71 72 28 27 49 31 47 34 48 37 45 62 25 0 30 33 0 44 22 0 80 50 0 46 41 0 29 78 0 66 23",
      );
    await page.keyboard.press("Enter");
    await page.getByText("An uneven galaxy: the seats differ by").waitFor();
    await page.getByText("By five tools' measures").click();
    await measures.getByRole("row", { name: /ti4-cartographer.*% uneven/ }).waitFor();
  },
);

pageTest(
  "factions get their wishes, and own tiles travel with a link",
  { address: "ti4" },
  async (page) => {
    await page.getByLabel("Discordant Stars").check();
    await settled(page);
    await openTab(page, "Table");
    await page.getByLabel("Seat 1", { exact: true }).selectOption("muaat");
    await showsHex(page, 19, /Muaat/);
    await page.getByLabel("Seat 2", { exact: true }).selectOption("keleresa");
    await showsHex(page, 22, /tile 58.*Keleres/);
    await page.getByLabel("Seat 3", { exact: true }).selectOption("ghoti");
    await page.getByText("Tiles of your own").click();
    await page
      .getByLabel("Tiles", { exact: true })
      .fill("ti4-tiles 1\n9001 blue: Avalon 2/1 cultural");
    await button(page, "Load").click();
    await page.getByLabel("Always include").selectOption("9001");
    await button(page, "Deal again for their wishes").click();
    await eventually(async () => {
      const labels = await hexLabels(page);
      assert.match([labels[20], labels[36]].join(), /supernova/);
      assert.match(labels.join(), /Avalon/);
    });
    const labels = await hexLabels(page);
    await asReceiver(await sharedLink(page), async (receiver) =>
      assert.deepEqual(await hexLabels(receiver), labels),
    );
  },
);
