// A level travels whole through the installed package. Run as package.test.js is.

import assert from "node:assert/strict";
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
  assert.deepEqual([removed, game.removed, game.moves_left], [133, 133, level.move_limit - 3]);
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
