// Real levels: what is drawn is what the engine has.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { grid } from "tripop";
import { ROOT } from "../../js/toolchain.js";
import { ANIMATED, PHONE, scene } from "./browser.js";
import { CHAIN, levelLink } from "./puzzles.js";
import { drag, fragmentOf, press, rest, shows, submit, sweep, swipe } from "./visitor.js";

const FOLDER = join(ROOT, "examples/levels");
const TEXTS = readdirSync(FOLDER).map((file) => readFileSync(join(FOLDER, file), "utf8"));
const LEVELS = TEXTS.map((text) => JSON.parse(text));

/** Each moving piece as its place, letter and icon. It runs in the page. */
function piecesOnScreen() {
  const board = document.querySelector("#board .grid").getBoundingClientRect();
  const side = board.height / document.querySelectorAll('#board [role="row"]').length;
  const pieces = [...document.querySelectorAll("#board .tiles .piece")].map((piece) => {
    const { x, y } = piece.getBoundingClientRect();
    const place = [y - board.y, x - board.x].map((pixels) => Math.round(pixels / side));
    return `${place} ${piece.textContent}${piece.querySelector(".icon")?.dataset.icon ?? ""}`;
  });
  return pieces.sort();
}

function piecesOf({ board, specials }) {
  const things = { "%": "rocks", "@": "cargo", "*": "rainbow", "-": "row", "|": "column", o: "bomb" };
  const pieces = board.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) => {
      const look = things[symbol] ?? symbol + (things[specials?.[row][column]] ?? "");
      return "._#~".includes(symbol) ? [] : [`${row},${column} ${look}`];
    }),
  );
  return pieces.sort();
}

/** Keeps the pieces as an animation has left them, just before the page draws the next position whole. */
const WATCHING = `
  const { replaceChildren } = Element.prototype;
  Element.prototype.replaceChildren = function (...nodes) {
    if (this.className === "tiles" && this.isConnected) window.animated = (${piecesOnScreen})();
    replaceChildren.apply(this, nodes);
  };`;

scene(
  "a newcomer's grid is the first example level, and every one is won by its events alone",
  CHAIN,
  { script: WATCHING },
  async (page) => {
    await press(page, "Grid");
    const kinds = new Set();
    for (const [index, level] of LEVELS.entries()) {
      await shows(page, "#title", `Level ${index + 1} · ${level.name}`);
      const game = new grid.Game(level);
      let plan = {};
      for (let time_limit = 0.3; !plan.won && time_limit < 60; time_limit *= 10) plan = game.plan({ time_limit });
      for (const move of plan.moves) {
        const events = game.play(move);
        for (const { event } of events) kinds.add(event);
        await drag(page, move);
        assert.deepEqual(await page.evaluate(piecesOnScreen), piecesOf(game.level), level.name);
        if (events.length <= 80) assert.deepEqual(await page.evaluate("animated"), piecesOf(game.level), level.name);
      }
      await shows(page, "#ending", "Level won!");
      await press(page, index + 1 < LEVELS.length ? "Next level" : /^Back to level/);
    }
    for (const kind of ["fired", "combined", "made", "slid", "hit"]) assert.ok(kinds.has(kind), kind);
    await shows(page, "#tally", /^[2-6]\d of 60 stars/);
  },
);

for (const [device, options, pointer] of [
  ["a mouse", ANIMATED, sweep],
  ["a finger", { ...PHONE, colorScheme: "dark" }, swipe],
]) {
  scene(
    `with ${device}, the goals, layers and moves follow the game, through a reload`,
    levelLink(LEVELS[3]),
    options,
    async (page) => {
      const game = new grid.Game(LEVELS[3]);
      await shows(page, "#lessons", "A crate stays put");
      for (const _ of [1, 2]) {
        await drag(page, game.hint(), pointer);
        game.play(game.hint());
      }
      await page.reload();
      await shows(page, "#aims", `Crates ${game.goals.crates}`);
      await shows(page, "#figures", `Moves left${game.moves_left}`);
      assert.equal(await page.locator('#board .covers [data-icon="crates"]').count(), game.goals.crates);
      assert.doesNotMatch(await page.textContent("#lessons"), /crate/);
      await shows(page, "#key", "A crate stays put");
    },
  );
}

scene(
  "a lost level says what was left, and a hint and the solution lead to a win",
  levelLink({ ...LEVELS[1], move_limit: 5 }),
  {},
  async (page) => {
    const game = new grid.Game({ ...LEVELS[1], move_limit: 5 });
    await shows(page, "#outlook", "A win is within reach");
    while (!game.is_over) {
      await drag(page, game.legal_moves().at(-1));
      game.play(game.legal_moves().at(-1));
    }
    await shows(page, "#ending", `Still to do: Ice ${game.goals.ice}.`);
    await press(page, "Solution");
    await page.waitForSelector("#walkthrough");
    while (await page.isHidden("#ending")) await press(page, "Next");
    await shows(page, "#aims", "✓");
  },
);

scene("a pasted level file plays, and its name stays text", CHAIN, {}, async (page) => {
  await submit(page, `// mine\n${TEXTS[4].replace("Harbor", "<b>Port</b>")}`);
  await shows(page, "#title", "<b>Port</b>");
  const link = await fragmentOf(page);
  await page.reload();
  await rest(page);
  await press(page, "Play this");
  assert.equal(await fragmentOf(page), link);
  assert.deepEqual(await page.evaluate(piecesOnScreen), piecesOf(new grid.Game(LEVELS[4]).level));
});

// People keep links, so this one must open for good.
const KEPT =
  "#level=eyJuYW1lIjoiQ2Fmw6kiLCJydWxlcyI6eyJtb3ZlIjoic3dhcCJ9LCJtb3ZlX2xpbWl0IjozLCJwYWxldHRlIjoiUllCIiwiZ29hbHMiOnsiaWNlIjoiYWxsIn0sImJvYXJkIjpbIiM_Pz8iLCI_Pz8_IiwiPz8_PyJdLCJpY2UiOlsiLi4uLiIsIi4yLi4iLCIuLi4uIl19&v=3";

scene("a level's link of version 3 opens", KEPT, {}, async (page) => {
  await shows(page, "#title", "Café");
  await shows(page, "#aims", "Ice 1");
  assert.equal(await fragmentOf(page), KEPT);
});
