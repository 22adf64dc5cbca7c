// Seeded random walks through each game's controls. They run inside the page, often with no pause
// for the engine, and are judged by what the page stored and by an engine of the test's own.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { type History, undo } from "../src/state/history";
import { eventually, hexLabels, pageTest, settled } from "./support/page";
import { seeded } from "./support/random";
import { ask } from "./support/terra";

const rounds = 50;
const actionsInARound = 4;
const fewestMoves = 8;

const stateOf = ({ present }: History) => JSON.parse(present).value;

function stepsOf(history: History) {
  const steps = [];
  for (let later = history; later.past.length > 0; later = undo(later)) {
    steps.push([stateOf(undo(later)), stateOf(later)]);
  }
  return steps;
}

/** An action is a selector, of whose matches one is used; or keys, after "key ". */
const walker = (seed: number) => `{
  const random = (${seeded})(${seed});
  const one = (items) => items[random(items.length)];
  const press = (target, key) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  window.act = (actions) => {
    const action = one(actions);
    if (action.startsWith("key ")) {
      const target = one(document.querySelectorAll(".hex, .dorf-map canvas"));
      for (const key of one(action.slice(4).split("|"))) press(target, key);
      return;
    }
    const control = one(document.querySelectorAll(action));
    // These two have bots play every new map, which takes too long for a walk.
    if (/^(Fire & Ice|Your group's factions)/.test(control?.closest("fieldset, details")?.textContent)) return;
    if (control?.matches("select")) {
      control.selectedIndex = random(Math.min(control.length, 3));
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control && !control.matches(":disabled")) {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  };
}`;

function stored(page: Page): Promise<History> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("hexwright").onsuccess = ({ target: { result: shelf } }) => {
      shelf.transaction("items").objectStore("items").getAll().onsuccess = ({ target }) => {
        shelf.close();
        resolve(target.result[0].history);
      };
    };
  })`);
}

const undoRedo = ['[aria-label="Undo"]', '[aria-label="Undo"], [aria-label="Redo"]'];
const descriptions = ({ hexes }) => hexes.map(({ description }) => description);
const boardLabels = async (page: Page) =>
  (await hexLabels(page)).map((label) => label.replace(/, locked$/, ""));

const games = {
  terra: {
    actions: [
      ...undoRedo,
      ...[".hex", ".hex", ".hex", "key l", "key y|k|i", ".terra-toolbar input"],
      ...[".terra-tools button", ".toolbar .primary", ".terra-candidates button"],
      '[role="tab"]:is(:nth-child(1), :nth-child(3), :nth-child(4))',
      ".tab-panel > :not(details, .terra-goal) :is([type=radio], .checkbox input, .terra-list .button)",
    ],
    board: ({ rows }) => rows.join(),
    locked: ({ rows, locked, waterLocked }) =>
      [...rows.join("")].flatMap((letter, hex) =>
        locked.includes(hex) || (waterLocked && letter === "I") ? [`${hex} ${letter}`] : [],
      ),
    async shows(page: Page, { rows, settings: { style, f4, reading, players } }) {
      const view = ask({ op: "terra.view", map: rows.join("\n"), style, f4, reading, players });
      assert.deepEqual(await boardLabels(page), descriptions(view.board));
      const { verdict = "Its fairness is not known" } = view.fairness ?? {};
      assert.equal(await page.locator(".terra-fairness button").textContent(), verdict);
    },
  },
  ti4: {
    actions: [
      ...undoRedo,
      ...[".hex", ".hex", ".hex", "key l", ".ti4-replace select", ".toolbar .primary"],
      ".ti4-actions button:nth-child(-n + 2)",
      '[role="tab"]:nth-child(-n + 3)',
      ".tab-panel :is(input[type=radio], input[type=checkbox])",
      ".tab-panel :is(select, .ti4-repair button, .row:last-child > .button:not([aria-disabled]))",
    ],
    board: ({ map }) => map,
    locked({ map, locks }) {
      const { board } = ask({ op: "ti4.convert", galaxy: map, view: true }).view;
      const hexes = board.hexes.filter(({ id }) => locks.includes(id));
      return hexes.map(({ description }) => /tile \w+/.exec(description)[0]).sort();
    },
    async shows(page: Page, { map, settings }) {
      const galaxy = ask({ op: "ti4.convert", galaxy: map, view: true });
      const tiles = (labels: string[]) => labels.map((label) => label.split(",")[0]);
      assert.deepEqual(tiles(await boardLabels(page)), tiles(descriptions(galaxy.view.board)));
      assert.equal(settings.players, galaxy.players);
      const players = page.getByRole("group", { name: "Players" }).locator(":checked + span");
      for (const shown of await players.allTextContents()) assert.equal(+shown, galaxy.players);
    },
  },
  dorf: {
    actions: [
      ...undoRedo,
      ...["key ffggrr|ggwggw|ddgggf|rrdggr", "key gggfff|ttgggg|ddd|x", "key  ", "key 1 |2 |ze "],
      ...["key a|z|q|e|3|v", ".dorf-list button", ".tab-panel input[type=radio]"],
      '.dorf-chosen .dorf-actions button, [role="tab"]:nth-child(-n + 2)',
    ],
    board: ({ board }) => board,
    locked: () => [],
    async shows(page: Page, { board, hand, policy }) {
      const count = ask({ op: "dorf.view", board }).tiles;
      assert.match(await page.locator(".dorf-counts").innerText(), RegExp(`^${count} placed`));
      if ((await page.locator("#dorf-hand").count()) === 0) return;
      assert.equal(await page.locator("#dorf-hand").inputValue(), hand);
      const tiles = hand.match(/\w{6}|\b\w$/g) ?? [];
      const { plan = [] } = tiles.length ? ask({ op: "dorf.suggest", board, tiles, policy }) : {};
      const rows = await page.locator("ol.dorf-list > li").allTextContents();
      assert.equal(rows.length, plan.length);
      for (const [i, { reason }] of plan.entries()) assert.ok(rows[i].includes(reason), rows[i]);
    },
  },
};

for (const [address, game] of Object.entries(games)) {
  const seed = Number(process.env.HEXWRIGHT_WALK_SEED ?? 1);
  pageTest(
    `${address}: a random walk keeps its locks, its results and its way back`,
    { address, before: walker(seed), seed: seed + 1 },
    async (page) => {
      const state = async () => {
        await settled(page);
        const now = stateOf(await stored(page));
        await game.shows(page, now);
        return now;
      };
      const start = await state();
      const moves = async () =>
        stepsOf(await stored(page)).filter(([from, to]) => game.board(from) !== game.board(to));
      // On a slow machine more searches are stopped by the next action, so the walk is longer.
      for (let round = 0; round < rounds || (await moves()).length < fewestMoves; round++) {
        assert.ok(round < 4 * rounds, "the walk hardly changes the board");
        await page.evaluate(`(async () => {
        for (let i = 0; i < ${actionsInARound}; i++) {
          act(${JSON.stringify(game.actions)});
          await new Promise((resolve) => setTimeout(resolve, i * i * 5));
        }
      })()`);
        await state();
      }

      const end = await stored(page);
      for (const [from, to] of await moves()) assert.deepEqual(game.locked(to), game.locked(from));

      for (const [name, goal] of [
        ["Undo", start],
        ["Redo", stateOf(end)],
      ]) {
        await page.reload();
        await settled(page);
        await page.evaluate(
          `for (let i = 0; i < ${end.past.length}; i++) act(['[aria-label="${name}"]'])`,
        );
        await eventually(async () => assert.equal(game.board(await state()), game.board(goal)));
      }
    },
  );
}
