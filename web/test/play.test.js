// Whole games under every rule, with a mouse, a finger and the keyboard.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chain, grid } from "tripop";
import { ROOT } from "../../js/toolchain.js";
import { ANIMATED, PHONE, scene, visit } from "./browser.js";
import { CHAIN, CHAIN_MOVES, GRID_RULES, linkOf, SMALL_BOARD, SMALL_GRID, ZUMA } from "./puzzles.js";
import { chainOf, drag, gridOf, insert, keys, press, queueOf, rest, shows, sweep, swipe, tabTo } from "./visitor.js";

for (const [device, options, click, pointer] of [
  ["a mouse", ANIMATED, "click", sweep],
  ["a finger on a dark phone", { ...PHONE, colorScheme: "dark" }, "tap", swipe],
]) {
  scene(`a chain is played to the end with ${device}`, CHAIN, options, async (page) => {
    assert.equal(await chainOf(page), "RRWWRRBBRR");
    await insert(page, CHAIN_MOVES[0], click);
    assert.equal(await chainOf(page), "RBRWWRRBBRR");
    await shows(page, "#outlook", "Par is within reach");
    await insert(page, CHAIN_MOVES[1], click);
    await shows(page, "#ending", "Cleared in 2 moves. Nobody can do better.");
  });

  scene(`a queue is swapped, missed and shot with ${device}`, ZUMA, options, async (page) => {
    assert.equal(await queueOf(page), "BGRY");
    await press(page, "Swap");
    assert.equal(await queueOf(page), "GBRY");
    await shows(page, "#figures", "Moves0");
    await press(page, "Miss");
    await shows(page, "#message", "Shot G away");
    assert.equal(await queueOf(page), "BRY");
    await insert(page, { color: "R", index: 1 }, click);
    await shows(page, "#ending", "Cleared in 2 moves. Nobody can do better.");
  });

  for (const rules of GRID_RULES) {
    const [made] = grid.generate({ rows: 5, columns: 5, colors: 4, seed: 1, ...rules });
    const board = made.board ?? made;
    const link = linkOf(board, 2, rules);
    scene(`a grid of ${rules.move} and ${rules.match} is played with ${device}`, link, options, async (page) => {
      const { steps, removed } = grid.play(board, grid.plan(board, 2, rules).moves, rules);
      assert.deepEqual(await gridOf(page), board);
      for (const step of steps) {
        await drag(page, step, pointer);
        assert.deepEqual(await gridOf(page), step.board);
      }
      await shows(page, "#ending", `You popped ${removed}. Nobody can do better.`);
    });
  }
}

scene("a fixed queue has no swap and no miss", "#chain=RR&hand=BR&order=fixed&misses=false&v=2", {}, async (page) => {
  await tabTo(page, ".gap");
  assert.equal(await page.locator(".shooter button:visible").count(), 0);
  await keys(page, "r", "-", "Enter");
  assert.equal(await chainOf(page), "BRR");
});

{
  const rules = { move: "swap", match: "lines" };
  const link = linkOf(SMALL_BOARD, 12, rules, "&seed=7&stars=10-20-900");
  scene("new pieces fall in as in the engine's game, and a dead board is reshuffled", link, {}, async (page) => {
    const game = new grid.Game(SMALL_BOARD, { ...rules, seed: 7 });
    let reshuffles = 0;
    while (game.moves_made < 12) {
      if (game.is_over) {
        game.reshuffle();
        reshuffles++;
        await shows(page, "#message", "reshuffled");
      }
      assert.deepEqual(await gridOf(page), game.board);
      await drag(page, game.hint());
      game.play(game.hint());
    }
    assert.ok(reshuffles > 0);
    await shows(page, "#ending", `You popped ${game.removed}. That is ${900 - game.removed} short of 3 stars.`);
    assert.equal(await page.locator("#stars .earned").count(), 2);
  });
}

scene("a chain is played by keyboard alone", CHAIN, {}, async (page) => {
  await tabTo(page, ".gap");
  await keys(page, "b", "ArrowRight", "Enter", "w", "ArrowRight", "ArrowRight", "Space");
  await shows(page, "#ending", "Perfect!");
  await keys(page, "Tab", "Enter");
  assert.equal(await chainOf(page), "RRWWRRBBRR");
  assert.equal(await page.locator(".gap:focus").count(), 1);
});

scene("a queue is played by keyboard alone", ZUMA, {}, async (page) => {
  await tabTo(page, ".gap");
  await keys(page, "-", "r", "Enter");
  await shows(page, "#ending", "Perfect!");
});

scene("a line is rotated by keyboard alone", SMALL_GRID, {}, async (page) => {
  await tabTo(page, ".grid");
  await keys(page, "ArrowDown", "Enter", "ArrowLeft", "ArrowLeft", "Enter");
  await shows(page, "#ending", "You popped 6.");
});

const SWAPS = linkOf(SMALL_BOARD, 1, { move: "swap", match: "lines" });

scene("a swap by keyboard goes one cell, and never off the board", SWAPS, {}, async (page) => {
  await tabTo(page, ".grid");
  await keys(page, "Enter", "ArrowUp", "Enter");
  assert.deepEqual(await gridOf(page), SMALL_BOARD);
  await keys(page, "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter");
  await shows(page, "#ending", "You popped 4.");
});

scene("two clicks swap neighbors, and only neighbors", SWAPS, {}, async (page) => {
  await rest(page);
  for (const cell of ["2-0", "1-2"]) await page.click(`#cell-${cell}`, { force: true });
  assert.deepEqual(await gridOf(page), SMALL_BOARD);
  await page.click("#cell-0-2", { force: true });
  await shows(page, "#ending", "You popped 4.");
});

scene("following the hints wins", "#chain=RRRGYYGBBG&hand=*&v=1", {}, async (page) => {
  assert.equal(await chainOf(page), "GYYGBBG");
  for (let left = chain.solve("RRRGYYGBBG", "*").par; left > 0; left--) {
    await press(page, "Hint");
    await page.click(".gap.hinted");
  }
  await shows(page, "#ending", "Perfect!");
});

test("pops are animated, unless reduced motion is asked for", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await visit("#chain=WWRRW&hand=R&v=1", { reducedMotion }, async (page) => {
      await page.evaluate(() => {
        window.sparked = false;
        const watch = (changes) => changes.some(({ addedNodes: [node] }) => node?.className === "spark");
        new MutationObserver((changes) => (window.sparked ||= watch(changes))).observe(document.body, {
          childList: true,
        });
      });
      await insert(page, { color: "R", index: 2 });
      assert.equal(await page.evaluate(() => window.sparked), reducedMotion !== "reduce");
    });
  }
});

const FILE = pathToFileURL(join(ROOT, "web/dist/index.html")).href;

scene("the page works from a folder, with no server", FILE + CHAIN, {}, (page) =>
  shows(page, "#outlook", "Par is within reach"),
);

scene("the package loads as a plain script module", CHAIN, {}, async (page) => {
  const par = await page.evaluate(async () => (await import("/js/dist/index.js")).chain.solve("G", "GGG").par);
  assert.equal(par, 2);
});
