// A gesture makes the move that it was meant to, and no other.

import assert from "node:assert/strict";
import { grid } from "tripop";
import { ANIMATED, IN_FIREFOX, PHONE, scene } from "./browser.js";
import { CHAIN, GRID, PLAN, ZUMA } from "./puzzles.js";
import { stopTheClock } from "./stand-ins.js";
import * as visitor from "./visitor.js";

/** A move counts once the engine has answered, so a reload must wait for that. */
const hasKept = (page, moves) =>
  page.waitForFunction((moves) => JSON.parse(localStorage["tripop.games.v1"])[0].moves.length === moves, moves);

const { chainOf, fragmentOf, gridOf, keys, middleOf, pathOf, queueOf, rest, shows, sweep, swipe, tabTo } = visitor;

/** The second click comes once the first has had all its effect, as it does with reduced motion. */
async function doubleClick(page, locator) {
  await rest(page);
  await locator.click();
  await rest(page);
  // Firefox's driver counts clicks by the clock, whatever it is told.
  if (IN_FIREFOX) await locator.dispatchEvent("click", { detail: 2 });
  else for (const half of ["down", "up"]) await page.mouse[half]({ clickCount: 2 });
  await rest(page);
}

async function holdEnter(page) {
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down("Enter");
    await rest(page);
  }
  await page.keyboard.up("Enter");
}

scene("a double click or a held Enter spends one ball", "#chain=RWRW&hand=BBBBB&v=1", {}, async (page) => {
  await doubleClick(page, page.locator(".gap").nth(2));
  assert.equal(await chainOf(page), "RWBRW");
  await page.locator(".gap").first().focus();
  await holdEnter(page);
  assert.equal(await chainOf(page), "BRWBRW");
});

scene("two quick Misses are two", ZUMA, {}, async (page) => {
  await doubleClick(page, page.getByRole("button", { name: "Miss", exact: true }));
  assert.equal(await queueOf(page), "RY");
});

/** Playwright's own click waits until a button is enabled and at rest, as no player does. */
async function rawClick(page, locator) {
  const { x, y } = await middleOf(locator);
  await page.mouse.move(0, 0);
  await page.mouse.click(x, y);
}

const FROZEN = { ...ANIMATED, script: stopTheClock };
const button = (page, name) => page.getByRole("button", { name, exact: true });

for (const [what, act, moves, board] of [
  ["a click on a gap", (page) => rawClick(page, page.locator(".gap").last()), 2, /^BRW?GW?$/],
  ["Miss", (page) => rawClick(page, button(page, "Miss")), 2, /^BRW$/],
  ["Enter", (page) => page.keyboard.press("Enter"), 2, /^GBRW$/],
  ["Undo", (page) => rawClick(page, button(page, "Undo")), 0, /^RW$/],
  ["Restart", (page) => rawClick(page, button(page, "Restart")), 0, /^RW$/],
]) {
  scene(
    `${what} counts while the first ball flies`,
    "#chain=RW&hand=BGYP&order=swap&misses=true&v=2",
    FROZEN,
    async (page) => {
      await rest(page);
      await rawClick(page, page.locator(".gap").first());
      await page.waitForSelector(".field.moving");
      await act(page);
      await hasKept(page, moves);
      await page.reload();
      assert.match(await chainOf(page), board);
    },
  );
}

scene("a held or doubled Enter does not skip the card", "#chain=RR&hand=R&v=1", {}, async (page) => {
  await tabTo(page, ".gap");
  await holdEnter(page);
  await keys(page, "Enter", "Enter");
  assert.ok(await page.isVisible("#ending"));
  assert.equal(await fragmentOf(page), "#chain=RR&hand=R&v=1");
});

for (const [device, options, move] of [
  ["a mouse", {}, sweep],
  ["a finger", PHONE, swipe],
]) {
  for (const [link, ball, board] of [
    [CHAIN, "W", "BBRR"],
    [ZUMA, "G", "RRG"],
  ]) {
    scene(`${device} drags ${ball} to a gap, and a drop elsewhere is no move`, link, options, async (page) => {
      const before = await chainOf(page);
      const from = () => middleOf(page.locator(`.hand [data-color="${ball}"] .ball`));
      await move(page, [await from(), await middleOf(page.locator("#message"))]);
      assert.equal(await chainOf(page), before);
      await move(page, [await from(), await middleOf(page.locator(".gap").nth(2))]);
      await shows(page, "#figures", "Moves1");
      assert.equal(await chainOf(page), board);
    });
  }
}

const WINDING = `#chain=${"RGB".repeat(14)}&hand=R&v=1`;

scene("the arrows go their way on the screen, on every lane and round every bend", WINDING, {}, async (page) => {
  await rest(page);
  const ways = { ArrowRight: ["x", 1], ArrowLeft: ["x", -1], ArrowDown: ["y", 1], ArrowUp: ["y", -1] };
  const spots = await page.$$eval(".gap", (gaps) =>
    gaps.map((gap) => gap.style.translate.split(" ").map(Number.parseFloat)).map(([x, y]) => ({ x, y })),
  );
  for (const [from, spot] of spots.entries()) {
    const reached = [];
    for (const [key, [axis, sign]] of Object.entries(ways)) {
      await page.evaluate((from) => document.querySelectorAll(".gap")[from].focus(), from);
      await page.keyboard.press(key);
      const to = await page.$$eval(".gap", (gaps) => gaps.indexOf(document.activeElement));
      assert.ok(sign * (spots[to][axis] - spot[axis]) >= 0, `${key} from gap ${from} to ${to}`);
      reached.push(to);
    }
    for (const beside of [from - 1, from + 1]) assert.ok(!spots[beside] || reached.includes(beside), `gap ${from}`);
  }
});

scene("a drag begun during an animation is played", GRID, { ...ANIMATED, script: stopTheClock }, async (page) => {
  await rest(page);
  await sweep(page, await pathOf(page, PLAN.steps[0]));
  await shows(page, "#message", "Popped");
  assert.equal(await page.getAttribute("#game", "aria-busy"), "true");
  await sweep(page, await pathOf(page, PLAN.steps[1]));
  await hasKept(page, 2);
  await page.reload();
  await shows(page, "#ending", `You popped ${PLAN.removed}.`);
});

const SWAPPING = "#chain=RW&hand=BGY&order=swap&misses=true&v=2";

scene(
  "a swap begun while a ball flies counts for the next drag",
  SWAPPING,
  { ...ANIMATED, script: stopTheClock },
  async (page) => {
    await rest(page);
    await page.locator(".gap").first().click();
    await page.waitForSelector(".field.moving");
    await page.getByRole("button", { name: "Swap", exact: true }).click();
    await shows(page, ".current .ball", "Y");
    const from = await middleOf(page.locator(".current .ball"));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 20, from.y);
    assert.equal(await queueOf(page), "YG");
    const to = await middleOf(page.locator(".gap").last());
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await shows(page, "#message", "4 balls left");
    await page.reload();
    assert.equal(await chainOf(page), "BRWY");
  },
);

const [LARGE] = grid.generate({ rows: 20, columns: 20, seed: 1 });
const LARGE_LINK = `#grid=${LARGE.join("-")}&depth=1&v=1`;
const NEAR = grid
  .moves(LARGE)
  .moves.find(({ axis, index, shift }) => axis === "row" && index < 8 && shift > 2 && shift < 9);
const below = (path, y) => path.map((point) => ({ x: point.x, y: point.y + y }));

for (const [fingers, offsets] of [
  ["one finger", [0]],
  ["two fingers", [0, 60]],
]) {
  scene(`on a large grid, ${fingers} can look around, and spend no move`, LARGE_LINK, PHONE, async (page) => {
    await rest(page);
    // Made backward, and so to the left, this would be a legal move.
    const back = grid
      .moves(LARGE)
      .moves.find(({ axis, index, shift }) => axis === "row" && index < 8 && shift > 11 && shift < 18);
    const path = (await pathOf(page, { ...back, shift: 20 - back.shift })).reverse();
    await swipe(page, ...offsets.map((y) => below(path, y)));
    await page.waitForFunction(() => document.querySelector(".pan").scrollLeft > 0);
    assert.deepEqual(await gridOf(page), LARGE);
  });
}

scene("on a large grid, a finger drags the piece that it has tapped", LARGE_LINK, PHONE, async (page) => {
  await shows(page, "#message", "Tap a piece, then drag it");
  const path = await pathOf(page, NEAR);
  await page.touchscreen.tap(path[0].x, path[0].y);
  await page.waitForSelector(".grip");
  // The browser learns from a painted frame where a touch may not scroll.
  await page.screenshot();
  await swipe(page, path);
  await shows(page, "#figures", "Moves left0");
  assert.deepEqual(await gridOf(page), grid.play(LARGE, [NEAR]).steps[0].board);
});

scene("on a small grid, two fingers scroll the page, and spend no move", GRID, PHONE, async (page) => {
  const before = await gridOf(page);
  const up = (await pathOf(page, { axis: "column", index: 1, shift: 3 })).reverse();
  await swipe(
    page,
    up,
    up.map(({ x, y }) => ({ x: x + 100, y })),
  );
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await gridOf(page), before);
  assert.doesNotMatch(await page.textContent("#message"), /does not count/);
});
