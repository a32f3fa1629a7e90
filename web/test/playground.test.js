// Plays the built playground as a visitor would. Needs `npm run build` and Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chain, grid } from "tripop";
import { ROOT } from "../../js/toolchain.js";
import { chainOf, drag, gridOf, insert, launch, PHONE, press, rest, shows } from "./browser.js";

const { visit, close } = await launch();
after(close);

// People keep links, so these two must open, and be written, exactly so for good.
const CHAIN_LINK = "#chain=RRWWRRBBRR&hand=BW&v=1";
const GRID_LINK = "#grid=RYBGY-BGRYB-YRGBR-GBYRG-RGBYB&depth=2&v=1";

const CHAIN_MOVES = [
  { color: "B", index: 1 },
  { color: "W", index: 3 },
];
const BOARD = ["RYBGY", "BGRYB", "YRGBR", "GBYRG", "RGBYB"];
const PLAN = grid.plan(BOARD, 2);
const STILL = { reducedMotion: "reduce" };

const fragmentOf = (page) => new URL(page.url()).hash;

async function submit(page, text) {
  await rest(page);
  await page.fill("#text", text);
  await press(page, "Play this");
}

async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await rest(page);
  }
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

for (const [device, options, click, pointer] of [
  ["a mouse", {}, "click", "mouse"],
  ["a finger on a dark phone", { ...PHONE, colorScheme: "dark" }, "tap", "touch"],
]) {
  test(`a chain is played to the end with ${device}`, () =>
    visit(CHAIN_LINK, options, async (page) => {
      assert.equal(await chainOf(page), "RRWWRRBBRR");
      await insert(page, CHAIN_MOVES[0], click);
      assert.equal(await chainOf(page), "RBRWWRRBBRR");
      await shows(page, "#outlook", "Par is within reach");
      await insert(page, CHAIN_MOVES[1], click);
      await shows(page, "#ending", "Cleared in 2 moves. Nobody can do better.");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }));

  test(`a grid is played to the end with ${device}`, () =>
    visit(GRID_LINK, options, async (page) => {
      assert.deepEqual(await gridOf(page), BOARD);
      for (const step of grid.play(BOARD, PLAN.moves).steps) {
        await drag(page, step, pointer);
        assert.deepEqual(await gridOf(page), step.board);
      }
      await shows(page, "#ending", `You popped ${PLAN.removed}. Nobody can do better.`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }));
}

test("a chain is played by keyboard alone", () =>
  visit(CHAIN_LINK, STILL, async (page) => {
    await rest(page);
    await tabTo(page, ".gap");
    await keys(page, "b", "ArrowRight", "Enter", "w", "ArrowRight", "ArrowRight", "Space");
    await shows(page, "#ending", "Perfect!");
    await keys(page, "Shift+Tab", "Enter");
    assert.equal(await chainOf(page), "RRWWRRBBRR");
    assert.equal(await page.locator(".gap:focus").count(), 1);
  }));

test("a grid is played by keyboard alone", () =>
  visit("#grid=DBAD-AADA-DBCA&depth=1&v=1", STILL, async (page) => {
    await rest(page);
    await tabTo(page, ".grid");
    await keys(page, "Enter", "ArrowDown", "Escape");
    assert.deepEqual(await gridOf(page), ["DBAD", "AADA", "DBCA"]);
    await keys(page, "ArrowDown", "Enter", "ArrowLeft", "ArrowLeft", "Enter");
    await shows(page, "#ending", "You popped 6.");
  }));

test("the outlook follows each move, undo and restart", () =>
  visit("#chain=WWRRBBWW&hand=BRRWW&v=1", STILL, async (page) => {
    await insert(page, { color: "W", index: 0 });
    await shows(page, "#outlook", "Par is out of reach");
    await press(page, "Undo");
    await shows(page, "#outlook", "Par is within reach");
    await insert(page, { color: "B", index: 0 });
    await insert(page, { color: "R", index: 0 });
    await shows(page, "#outlook", "a dead end");
    await press(page, "Hint");
    await shows(page, "#message", "no solution from here");
    await press(page, "Restart");
    assert.equal(await chainOf(page), "WWRRBBWW");
  }));

test("following the hints wins", () =>
  visit("#chain=RRRGYYGBBG&hand=*&v=1", STILL, async (page) => {
    assert.equal(await chainOf(page), "GYYGBBG");
    for (let left = chain.solve("RRRGYYGBBG", "*").par; left > 0; left--) {
      await press(page, "Hint");
      await page.click(".gap.hinted");
      await rest(page);
    }
    await shows(page, "#ending", "Perfect!");
  }));

test("a solution is stepped through, and then gives the game back", () =>
  visit(CHAIN_LINK, STILL, async (page) => {
    await insert(page, { color: "W", index: 0 });
    await press(page, "Solution");
    await press(page, "Next");
    await press(page, "Back");
    assert.equal(await chainOf(page), "RRWWRRBBRR");
    await press(page, "Next");
    await press(page, "Next");
    assert.equal(await chainOf(page), "");
    await press(page, "Solution");
    assert.equal(await chainOf(page), "WRRWWRRBBRR");
  }));

test("an illegal drag changes nothing", () =>
  visit("#grid=DBAD-AADA-DBCA&depth=1&v=1", {}, async (page) => {
    await drag(page, { axis: "row", index: 2, shift: 1 });
    await shows(page, "#message", "lines up no three");
    assert.deepEqual(await gridOf(page), ["DBAD", "AADA", "DBCA"]);
  }));

test("pops are animated, unless reduced motion is asked for", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await visit("#chain=WWRRW&hand=R&v=1", { reducedMotion }, async (page) => {
      await page.evaluate(() => {
        window.sparked = false;
        const watch = () => Object.assign(window, { sparked: window.sparked || !!document.querySelector(".spark") });
        new MutationObserver(watch).observe(document.body, { childList: true });
      });
      await insert(page, { color: "R", index: 2 });
      assert.equal(await page.evaluate(() => window.sparked), reducedMotion !== "reduce");
    });
  }
});

test("a pasted puzzle is written into the link, and Back returns to the one before", () =>
  visit("", STILL, async (page) => {
    await submit(page, 'board = "rrwwrrbbrr", hand = "wb"');
    await page.waitForURL((url) => url.hash === CHAIN_LINK);
    await press(page, "Grid");
    await page.selectOption("#depth", "1");
    await submit(page, "d,b,a,d\na,a,.,a");
    await page.waitForURL((url) => url.hash === "#grid=DBAD-AA.A&depth=1&v=1");
    await page.goBack();
    await shows(page, "#figures", "Moves left2");
    assert.equal(fragmentOf(page), GRID_LINK);
  }));

test("a bad paste gets the reader's own message, and the game stays", () =>
  visit(CHAIN_LINK, STILL, async (page) => {
    await submit(page, "# a note\nWW?R RB");
    await shows(page, "#text-error", "Line 2, column 3");
    const shown = await page.textContent("#text-error");
    assert.throws(
      () => chain.read("# a note\nWW?R RB"),
      ({ message }) => shown.includes(message.slice(1)),
    );
    assert.equal(await chainOf(page), "RRWWRRBBRR");
    await submit(page, "DBAD\nAADA\nDBCA");
    await press(page, "Play it as a grid");
    await page.waitForSelector(".grid");
  }));

test("markup in a link stays text, and a bad link says so", async () => {
  const markup = encodeURIComponent('<img id="intruder" src="x" onerror="document.title=1">');
  for (const link of [
    `#chain=${markup}&hand=R&v=1`,
    `#chain=RR&hand=${markup}&v=1`,
    `#grid=${markup}&depth=1&v=1`,
    `#grid=AAB&depth=${markup}&v=1`,
    `?${markup}#${markup}`,
    "#chain=RRWW&hand=R",
    "#chain=RRWW&hand=R&v=2",
    "#%E0%A4%A",
  ]) {
    await visit(link, STILL, async (page) => {
      await shows(page, "#notice", "That link could not be opened.");
      assert.equal(await page.locator("#intruder").count(), 0);
      assert.equal(await page.title(), "tripop playground");
      assert.notEqual(await chainOf(page), "");
    });
  }
});

test("every difficulty gives a level that can be won", () =>
  visit("", STILL, async (page) => {
    for (const kind of ["Chain", "Grid"]) {
      await press(page, kind);
      await page.waitForURL((url) => url.hash.startsWith(`#${kind.toLowerCase()}`));
      for (const difficulty of ["Easy", "Medium", "Hard", "Expert"]) {
        const before = fragmentOf(page);
        await press(page, difficulty);
        await page.waitForURL((url) => url.hash !== before);
        await shows(page, "#outlook", "within reach");
      }
    }
  }));

test("a long search leaves the game playable, and can be cancelled", () => {
  const [board] = grid.generate({ rows: 30, columns: 30 });
  return visit(`#grid=${board.join("-")}&depth=5&v=1`, STILL, async (page) => {
    await drag(
      page,
      grid.moves(board).moves.find(({ index, shift }) => index < 8 && shift < 8),
    );
    await shows(page, "#figures", "Moves left4");
    await shows(page, "#outlook", "Solving");
    await press(page, "Cancel");
    await shows(page, "#outlook", "Cancelled");
    await press(page, "Chain");
    await shows(page, "#outlook", "Par is within reach");
  });
});

test("a paste of a million cells is answered without being laid out", () =>
  visit(GRID_LINK, STILL, async (page) => {
    const board = Array.from({ length: 1000 }, (_, row) => "AABBCC".repeat(168).slice(row % 5, (row % 5) + 1000));
    await rest(page);
    await page.locator("#text").evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, board.join("\n"));
    await press(page, "Play this");
    await shows(page, "#figures", grid.solve(board).legal_moves.toLocaleString("en"));
    assert.ok((await page.locator("*").count()) < 500);
  }));

test("the page works from a folder, with no server", () =>
  visit(pathToFileURL(join(ROOT, "web/dist/index.html")).href + CHAIN_LINK, STILL, (page) =>
    shows(page, "#outlook", "Par is within reach"),
  ));

test("the package loads as a plain script module", () =>
  visit("/web/icon.svg", {}, async (page) => {
    const par = await page.evaluate(async () => (await import("/js/dist/index.js")).chain.solve("G", "GGG").par);
    assert.equal(par, 2);
  }));
