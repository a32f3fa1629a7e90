// The level editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { grid } from "tripop";
import { ROOT } from "../../js/toolchain.js";
import { IN_FIREFOX, PHONE, scene } from "./browser.js";
import { levelLink } from "./puzzles.js";
import { keys, middleOf, press, shows, sweep, swipe } from "./visitor.js";

const draftOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tripop.draft.v1")));
const brush = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const rated = (page) => page.waitForSelector('#difficulty[data-state="final"]');

/** In Firefox, `fill` adds to a number in place of replacing it. */
async function retype(page, field, text) {
  await page.press(field, "Control+a");
  await page.keyboard.type(text);
}

async function paint(page, from, to = from, how = sweep) {
  await page.locator("#easel").scrollIntoViewIfNeeded();
  await how(page, [await middleOf(page.locator(`#spot-${from}`)), await middleOf(page.locator(`#spot-${to}`))]);
}

for (const [device, options, how] of [
  ["a mouse", {}, sweep],
  ["a finger", PHONE, swipe],
]) {
  scene(`${device} paints a stroke, which is undone whole and outlasts a reload`, "#editor", options, async (page) => {
    await page.selectOption("#layers", "2");
    await paint(page, "1-0", "1-7", how);
    await brush(page, "Crate");
    await paint(page, "5-2", "7-2", how);
    const { board, ice, crates } = await draftOf(page);
    assert.deepEqual([ice[1], board[6], crates[6]], ["22222222", "??_?????", "..2....."]);
    await press(page, "Undo");
    assert.equal((await draftOf(page)).crates, undefined);
    await press(page, "Redo");
    await page.reload();
    assert.equal(await page.getAttribute("#spot-6-2", "aria-label"), "crate 2, row 7, column 3");
  });
}

scene("a level is built by keyboard, and a bad one is marked at its cell", "#editor", {}, async (page) => {
  await brush(page, "Wall");
  await page.focus("#easel");
  await keys(page, "r", "ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual((await draftOf(page)).board.slice(0, 2), ["R???????", "?#??????"]);
  await brush(page, "Lock");
  await page.focus("#easel");
  await keys(page, "Enter");
  await shows(page, "#level-fault", /^Locks, row 2, column 2: a lock needs a piece/);
  assert.equal(await page.getAttribute("#spot-1-1", "aria-invalid"), "true");
  assert.equal(await page.getAttribute("#level-play", "aria-disabled"), "true");
  await keys(page, "Control+z");
  await page.waitForSelector('#level-play[aria-disabled="false"]');
  assert.ok(await page.isHidden("#easel .fault"));
});

scene("the figures are the engine's, and follow the fields", "#editor", {}, async (page) => {
  await retype(page, "#level-rows", "6");
  await page.getByLabel("Color P").uncheck();
  await page.getByLabel("Goal: R", { exact: true }).fill("60");
  await retype(page, "#level-moves", "5");
  await rated(page);
  const level = await draftOf(page);
  assert.deepEqual([level.board.length, level.palette, level.goals, level.move_limit], [6, "RYBG", { R: 60 }, 5]);
  const rating = grid.rate(level);
  for (const player of ["random", "greedy", "careful"]) {
    await shows(page, `[data-player="${player}"]`, `${Math.round(100 * rating[player].win_chance)}%±`);
  }
  assert.equal(await page.locator("#curve polyline").count(), 3);

  await retype(page, "#pass-rate", "90");
  await press(page, "Set the limit");
  await shows(page, "#level-news", `With ${grid.tune(level, 0.9).move_limit} moves`);
  await press(page, "Show a win");
  await page.waitForSelector("#walkthrough");
  while (await page.isHidden("#ending")) await press(page, "Next");
  await shows(page, "#aims", "✓");
});

const COPYING = { script: "navigator.clipboard.writeText = async (text) => { window.copied = text }" };

if (!IN_FIREFOX) {
  scene("a file is opened, saved as the same level, shared and played", "#editor", COPYING, async (page) => {
    const file = join(ROOT, "examples/levels/20-expedition.json");
    const signed = JSON.stringify({ author: { name: "nobody" }, ...JSON.parse(readFileSync(file, "utf8")) });
    await page.setInputFiles("#level-file", { name: "a.json", mimeType: "text/plain", buffer: Buffer.from(signed) });
    await page.waitForFunction(() => document.querySelector("#level-name").value === "Expedition");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    const saved = readFileSync(await download.path(), "utf8");
    assert.deepEqual(
      [download.suggestedFilename(), grid.read(saved)],
      ["expedition.json", grid.read(readFileSync(file))],
    );

    await page.setInputFiles("#level-file", { name: "bad.json", mimeType: "text/plain", buffer: Buffer.from("{") });
    await shows(page, "#level-news", "bad.json could not be opened");
    await press(page, "Link");
    assert.ok((await page.evaluate("copied")).endsWith(levelLink(JSON.parse(saved))));
    await press(page, "Play it");
    await shows(page, "#title", "Expedition");
  });
}
