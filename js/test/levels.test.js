// A level travels whole through the installed package. Run as package.test.js is.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chain, grid, ParseError } from "tripop";

const BOARD = ["DBAD", "AADA", "DBCA"];
const pars = (solutions) => solutions.map(({ par }) => par);

test("a chain keeps its rules and the order of its hand", () => {
  const levels = chain.campaign({ count: 4, order: "swap", misses: true });
  assert.deepEqual(pars(chain.solve_batch(levels)), [2, 3, 5, 6]);
  assert.deepEqual(pars(levels.map((level) => chain.solve(level))), [2, 3, 5, 6]);
  assert.deepEqual(new chain.Game(levels[0]).rules, { order: "swap", misses: true });
  assert.ok(chain.play(levels[3], chain.solve(levels[3]).moves).cleared);
  assert.deepEqual(pars(chain.solve_batch(chain.read("RR YBR"), { order: "fixed", misses: true })), [3]);
});

test("a grid keeps its rules, its seed and its limit", () => {
  const [dead] = grid.generate({ move: "swap", legal_moves: 0 });
  assert.equal(grid.solve_batch([dead])[0].legal_moves, 0);
  assert.throws(() => grid.solve(dead, { move: "rotate" }), ParseError);
  const [level] = grid.campaign({ count: 1 });
  const { moves, removed } = grid.plan(level, 3);
  const game = new grid.Game(level);
  for (const move of moves) game.play(move);
  const seeded = grid.plan(level.board, 3, { seed: level.seed }).removed;
  assert.deepEqual([removed, game.removed, game.moves_left], [seeded, seeded, level.move_limit - 3]);
  assert.match(grid.sheet([level]), /<svg/);
});

test("a plan goes on from a save", () => {
  const game = new grid.Game(BOARD, { seed: 7 });
  game.play("r2+2");
  const [before, plan] = [game.removed, grid.plan(game.save(), 2)];
  for (const move of plan.moves) game.play(move);
  assert.ok(plan.removed > 0);
  assert.equal(game.removed, before + plan.removed);
});

test("a bad cell is a ParseError", () => {
  assert.throws(
    () =>
      grid.solve([
        [1, 2],
        [{}, 1],
      ]),
    { name: "ParseError", line: 2, column: 1 },
  );
});

test("known games of real levels are matched", () => {
  const lines = readFileSync(join(process.env.TRIPOP_DATA, "levels-play.jsonl"), "utf8").trim().split("\n");
  for (const { level, steps, won } of lines.filter((_, index) => index % 9 === 3).map(JSON.parse)) {
    const game = new grid.Game(level);
    for (const { move, board, goals } of steps) {
      game.play(move);
      assert.deepEqual([game.level.board, game.goals], [board, goals]);
    }
    assert.equal(game.is_won, won);
  }
});

test("a level is tuned, rated as by the command, and won", () => {
  const rules = { move: "swap", specials: true };
  const level = { rules, board: Array(6).fill("??????"), palette: "RYBG", weights: { R: 0.5 }, goals: { R: 20 } };
  const tuned = grid.tune(level, 0.8, { games: 200 });
  const rating = grid.rate(tuned, { games: 200, player: "greedy" });
  const command = "grid rate --games 200 --player greedy --json".split(" ");
  assert.deepEqual(rating, JSON.parse(execFileSync(process.env.TRIPOP, command, { input: JSON.stringify(tuned) })));
  const { drift } = grid.rate(level, 2, { games: 200, player: "greedy", baseline: rating });
  assert.equal(drift[0].move_limit, tuned.move_limit);
  const game = new grid.Game(tuned);
  let plan = {};
  for (let time_limit = 0.05; !plan.won && time_limit < 60; time_limit *= 10) plan = game.plan({ time_limit });
  for (const move of plan.moves) game.play(move);
  assert.deepEqual([game.is_won, game.is_lost, game.goals], [true, false, { R: 0 }]);
});

test("a level keeps its own name from a file to a sheet", () => {
  const level = { board: BOARD, move_limit: 2 };
  const written = [
    { ...level, author: { name: "nobody" } },
    { name: "<Pond>", ...level },
    { id: 7, ...level },
  ];
  const text = JSON.stringify(written);
  const levels = grid.read(text);
  assert.deepEqual(levels, [level, written[1], { name: "7", ...level }]);
  assert.match(grid.sheet(levels), /2\. &lt;Pond&gt;/);
  assert.equal(grid.sheet(levels), grid.sheet(text));
  assert.match(chain.sheet([{ name: "Pair", board: "RR", hand: "R" }]), /1\. Pair/);
});
