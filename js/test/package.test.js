// Tests of the installed package. .ci/web copies this folder into an empty project and runs it there,
// with TRIPOP_DATA naming the known cases and TRIPOP the command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chain, GenerateError, grid, ParseError, PlayError, TripopError } from "tripop";

const BOARD = ["DBAD", "AADA", "DBCA"];

const data = (name) => readFileSync(join(process.env.TRIPOP_DATA, name), "utf8").trim();

const printed = (command, input) => execFileSync(process.env.TRIPOP, command.split(" "), { input, encoding: "utf8" });

/** The objects that the command line prints for `command`. */
const cli = (command, input = "") => printed(`${command} --json`, input).trim().split("\n").map(JSON.parse);

for (const set of ["random", "pairs", "planted", "traps", "long", "unlimited"]) {
  test(`the known pars of chain-${set} are matched, by moves that clear the board`, () => {
    const rows = data(`chain-${set}.tsv`).split("\n").slice(1);
    assert.ok(rows.length > 0);
    for (const [board, hand, par] of rows.map((row) => row.split("\t"))) {
      const solution = chain.solve(board, hand);
      assert.equal(solution.status, par === "-1" ? "impossible" : "solved", `${board} ${hand}`);
      assert.equal(solution.par ?? -1, Number(par), `${board} ${hand}`);
      if (solution.moves) assert.ok(chain.play(board, hand, solution.moves).cleared);
    }
  });
}

for (const set of ["small", "wide", "large"]) {
  test(`the known answers of grid-${set} are matched`, () => {
    const answers = grid.read(data(`grid-${set}.in`)).map((board) => {
      const { legal_moves, max_pieces, best } = grid.solve(board);
      const move = best ? `${best.axis === "row" ? 1 : 2} ${best.index + 1} ${best.shift}` : "0 0 0";
      return `${legal_moves}\n${max_pieces}\n${move}`;
    });
    assert.equal(answers.join("\n"), data(`grid-${set}.out`));
  });
}

test("every result is the command line's JSON", () => {
  const text = BOARD.join("\n");
  for (const [result, command] of [
    [chain.solve("wwrrbbww", "wrbrw"), "chain solve WWRRBBWW WRBRW"],
    [chain.solve("WRRBBW", "RB"), "chain solve WRRBBW RB"],
    [chain.moves("RRWWRRBBRR", "WB", { top: 5 }), "chain moves RRWWRRBBRR WB --top 5"],
    [chain.play("GGGWWRRW", "RB", ["B@0", { color: "R", index: 3 }]), "chain play GGGWWRRW RB B@0 R@3"],
    [grid.solve(BOARD, { score: "cells" }), "grid solve --score cells"],
    [grid.moves(BOARD, { top: 3 }), "grid moves --top 3"],
    [grid.moves(BOARD, { after: ["r2+2"], seed: 7 }), "grid moves --after r2+2 --seed 7"],
    [grid.play(BOARD, ["c3+1"]), "grid play c3+1"],
    [grid.play(BOARD, [{ axis: "row", index: 1, shift: 2 }], { seed: 7 }), "grid play r2+2 --seed 7"],
    [grid.plan(BOARD, 3, { seed: 7 }), "grid plan --depth 3 --seed 7"],
  ]) {
    assert.deepEqual([result], cli(command, command.startsWith("grid") ? text : ""), command);
  }
});

test("explain has the command line's JSON, text and picture", () => {
  for (const [{ text, svg, ...fields }, command, input] of [
    [chain.explain("RRWWRRBBRR", "WB"), "chain explain RRWWRRBBRR WB", ""],
    [grid.explain(BOARD, { score: "cells" }), "grid explain --score cells", BOARD.join("\n")],
  ]) {
    assert.deepEqual([fields], cli(command, input));
    assert.equal(`${text}\n`, printed(command, input));
    assert.equal(svg, printed(`${command} --svg -`, input));
  }
});

test("a batch has each puzzle's answer", () => {
  const puzzles = [...chain.generate({ count: 3, par: 3 }), ["RB", "R"]];
  assert.deepEqual(
    chain.solve_batch(puzzles).map(({ par }) => par),
    [3, 3, 3, null],
  );
  assert.deepEqual(grid.solve_batch([BOARD, "AB"]), [grid.solve(BOARD), grid.solve("AB")]);
  assert.throws(() => grid.solve_batch([BOARD, ["A?"]]), { name: "ParseError", message: /^item 1 / });
});

test("a move may be any object that has its fields", () => {
  const sprite = new (class {
    self = this;
    draw = () => {};
    color = "R";
    get index() {
      return 0;
    }
  })();
  assert.ok(chain.play("RR", "R", [sprite]).cleared);
});

test("text that can mean two things is refused, and words are colors", () => {
  assert.throws(() => grid.read("EASY\nD,B,A,D\nA,A,D,A\nD,B,C,A\n"), { name: "ParseError", line: 1 });
  assert.deepEqual(grid.explain([["red", 12], "🍒🍒"]).legend, { C: "12", R: "red", Y: "🍒" });
});

test("every verb ends as unknown under a stop and under a small budget", () => {
  const balls = Array.from({ length: 450 }, (_, n) => "RYBG"[(2 * n + (((n * n) % 1009) % 2)) % 4].repeat(2)).join("");
  const large = Array(1200).fill("AABB".repeat(300));
  const after = ["r1+1"];
  for (const limit of [{ time_limit: 0 }, { memory_limit: 1 }]) {
    for (const call of [
      () => chain.solve(balls, "*", limit),
      () => chain.solve_batch([[balls, "*"]], limit)[0],
      () => chain.explain(balls, "*", limit),
      () => chain.moves(balls, "*", limit),
      () => chain.play("YRB", "*", Array(2000).fill(["R@0", "B@0"]).flat(), limit),
      () => grid.solve(large, { after, ...limit }),
      () => grid.solve_batch([large], { after, ...limit })[0],
      () => grid.explain(large, limit),
      () => grid.moves(large, limit),
      () => grid.play(large, after, limit),
      () => grid.plan(large, 2, limit),
    ]) {
      assert.equal(call().status, "unknown", `${call} ${JSON.stringify(limit)}`);
    }
    assert.throws(() => chain.generate({ length: 900, par: 300, count: 1e6, ...limit }), /limit/);
    assert.throws(() => grid.generate({ rows: 1200, columns: 1200, ...limit }), /limit/);
  }
});

test("a board past the limit is refused before it is copied", () => {
  assert.throws(() => grid.solve(Array(1e6).fill("A".repeat(1e6))), /limit of 10,000/);
  assert.throws(() => grid.solve(Array(1e6).fill(Array(1e6).fill(1))), /limit of 10,000/);
});

test("a seed gives the puzzles that it gives in Rust", () => {
  const chains = (flags) => cli(`chain generate ${flags}`).map(({ board, hand }) => ({ board, hand }));
  const grids = (flags) => cli(`grid generate ${flags}`).map(({ board }) => board);
  assert.deepEqual(chain.generate(), chains("--count 1"));
  assert.deepEqual(grid.generate(), grids("--count 1"));
  for (const seed of [1, 2 ** 32 + 5, 2n ** 64n - 1n]) {
    assert.deepEqual(
      chain.generate({ seed, count: 20, length: 20, colors: 3, par: 5, spare: 1, tricky: true }),
      chains(`--seed ${seed} --count 20 --length 20 --colors 3 --par 5 --spare 1 --tricky`),
    );
    assert.deepEqual(
      grid.generate({ seed, count: 20, rows: 5, columns: 11, colors: 7, legal_moves: [2, 30] }),
      grids(`--seed ${seed} --count 20 --rows 5 --columns 11 --colors 7 --legal-moves 2..30`),
    );
  }
  assert.deepEqual(
    grid.generate({ rows: 4, columns: 4, legal_moves: 0 }),
    grids("--rows 4 --columns 4 --legal-moves 0"),
  );
  assert.deepEqual(grid.generate({ legal_moves: [1, Infinity] }), grid.generate());
});

test("a grid may be text, rows or cells", () => {
  const cells = [[1, 1, null, 1], "2.32", ["3", "2", ".", "3"]];
  for (const board of ["3 4\n11.1\n2.32\n32.3", cells]) {
    assert.deepEqual(grid.play(board, []).board, ["11.1", "2.32", "32.3"]);
  }
  assert.deepEqual(grid.read(Buffer.from("\ufeffab\r\nba", "utf16le")), [["AB", "BA"]]);
});

test("`after` goes on from the middle of a game", () => {
  assert.equal(chain.solve("RRWWRRBBRR", "WB", { after: ["B@1"] }).par, 1);
  // R has left the board, and is still in the unlimited hand.
  assert.ok(chain.moves("RRB", "*", { after: ["R@0"] }).moves.some(({ color }) => color === "R"));
  const [board] = grid.generate({ rows: 5, columns: 5 });
  const whole = grid.plan(board, 2, { seed: 3 });
  const after = whole.moves.slice(0, 1);
  const { removed } = grid.play(board, after, { seed: 3 });
  assert.equal(removed + grid.plan(board, 1, { seed: 3, after }).removed, whole.removed);
});

test("the manual's examples hold", () => {
  const examples = [...readFileSync("javascript.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.equal(examples.length, 2);
  for (const [, input] of examples) execFileSync(process.execPath, ["--input-type=module"], { input });
});

test("a time limit gives unknown", () => {
  const [board] = grid.generate({ rows: 20, columns: 20 });
  assert.equal(grid.plan(board, 8, { time_limit: 0.05 }).status, "unknown");
});

test("errors are native, and say where", () => {
  assert.throws(() => chain.solve("WW?R", "R"), { name: "ParseError", line: 1, column: 3 });
  assert.throws(() => grid.solve(["AAB", "A?B"]), { name: "ParseError", line: 2, column: 2 });
  assert.throws(() => chain.read("RR R\nRr R"), ParseError);
  assert.throws(() => chain.play("RR", "R", ["R2"]), ParseError);
  assert.throws(() => chain.play("RR", "R", ["B@0"]), PlayError);
  assert.throws(() => grid.play(BOARD, ["r3+1"]), TripopError);
  assert.throws(() => chain.generate({ colors: 0 }), GenerateError);
  assert.throws(
    () => grid.generate({ rows: 1, columns: 2, colors: 2, legal_moves: 0, count: 5 }),
    (error) => error instanceof GenerateError && error.puzzles.length === 4,
  );
});

test("bad arguments are refused by name", () => {
  for (const [call, kind, message] of [
    [() => chain.solve("RR"), ParseError, /the hand is missing/],
    [() => chain.solve("RR", "R", 5), TypeError, /^options /],
    [() => chain.solve("RR", "R", { timeLimit: 1 }), TypeError, /"timeLimit"/],
    [() => chain.solve("RR", "R", { time_limit: Number.NaN }), RangeError, /^time_limit /],
    [() => chain.moves("RR", "R", { top: -1 }), RangeError, /^top /],
    [() => chain.play("RR", "R", "R@0"), TypeError, /^moves /],
    [() => chain.play("RR", "R", [{ color: "R", index: 0.5 }]), RangeError, /^moves /],
    [() => chain.generate({ count: 2 ** 32 }), RangeError, /^count /],
    [() => chain.generate({ seed: 2 ** 53 }), RangeError, /^seed /],
    [() => chain.generate({ seed: 2n ** 64n }), RangeError, /^seed /],
    [() => chain.generate({ seed: "7" }), TypeError, /^seed /],
    [() => grid.solve(null), TypeError, /^board /],
    [() => grid.solve([[1.5, 1]]), ParseError, /^line 1, column 1: /],
    [() => grid.solve(BOARD, { score: "most" }), RangeError, /^score /],
    [() => grid.plan(BOARD), TypeError, /^depth /],
    [() => grid.generate({ legal_moves: [1] }), TypeError, /^legal_moves /],
  ]) {
    assert.throws(call, { name: kind.name, message }, String(call));
  }
});

test("known pars under each order are matched, by moves that clear the board", () => {
  const text = data("chain-ordered.tsv");
  const rows = text.split("\n").slice(1);
  const orders = ["fixed", "swap"].flatMap((order) => [false, true].map((misses) => ({ order, misses })));
  orders.forEach((rules, index) => {
    // Each puzzle carries its rules from `read` to `solve_batch`.
    const solutions = chain.solve_batch(chain.read(text, rules));
    assert.deepEqual(
      solutions.map(({ par }) => par ?? -1),
      rows.map((row) => Number(row.split("\t")[index + 2])),
    );
    for (const { board, hand, moves } of solutions) assert.ok(!moves || chain.play(board, hand, moves, rules).cleared);
  });
});

test("under other rules too, every result is the command line's JSON", () => {
  const [queue, patches] = [
    { order: "swap", misses: true },
    { move: "swap", match: "connected" },
  ];
  const { best } = grid.solve(BOARD, patches);
  for (const [result, command] of [
    [chain.moves("RR", "BBR", queue), "chain moves RR BBR"],
    [chain.play("RR", "BBR", [{ color: "B", index: null }, "R@0"], queue), "chain play RR BBR B@- R@0"],
    [grid.moves(BOARD, patches), "grid moves"],
    [grid.play(BOARD, [best], { ...patches, seed: 7 }), "grid play c3x1 --seed 7"],
    [grid.plan(BOARD, 2, patches), "grid plan --depth 2"],
  ]) {
    const flags = command.startsWith("chain") ? "--order swap --misses" : "--move swap --match connected";
    assert.deepEqual([result], cli(`${command} ${flags}`, command.startsWith("grid") ? BOARD.join("\n") : ""));
  }
  const [{ board, rules }] = cli("grid generate --move swap --match connected");
  assert.deepEqual(grid.generate(patches), [{ board, rules }]);
  assert.throws(() => grid.play(BOARD, [best]), PlayError);
  assert.throws(() => chain.solve("RR", "R", { order: "last" }), RangeError);
  assert.throws(() => chain.solve_batch(chain.generate(queue), { order: "fixed" }), ParseError);
});

test("ratings, campaigns and wishes are the command line's, though this has 32 bits", () => {
  const [{ board, hand }] = chain.generate({ length: 60, par: 14, spare: 10 });
  const swaps = { order: "swap", misses: true };
  for (const [results, command] of [
    [[chain.rate(board, hand, { games: 777, seed: 3 })], `chain rate ${board} ${hand} --games 777 --seed 3`],
    [chain.campaign({ count: 20, seed: 2 ** 40 }), `chain campaign --count 20 --seed ${2 ** 40}`],
    [chain.campaign({ count: 9, ...swaps }), "chain campaign --count 9 --order swap --misses"],
    [[grid.rate(BOARD, 5, { games: 33, seed: 1 })], "grid rate --depth 5 --games 33 --seed 1"],
    [grid.campaign({ count: 5, move: "swap" }), "grid campaign --count 5 --move swap"],
  ]) {
    assert.deepEqual(results, cli(command, BOARD.join("\n")), command);
  }
  const made = chain.generate({ count: 9, length: [10, 14], par: [2, Infinity], win_chance: [0.5, 1], distinct: true });
  const flags = "--count 9 --length 10..14 --par 2.. --win-chance 0.5.. --distinct";
  assert.equal(made.map((it) => `${it.board} ${it.hand}\n`).join(""), printed(`chain generate ${flags}`));
  assert.throws(() => chain.generate({ win_chance: [0, 50] }), RangeError);
});

test("a sheet takes a file or a list", () => {
  const table = "name,board,hand\nÉ <1>,RR,R\n";
  assert.equal(chain.sheet(table, { title: "T" }), printed("chain sheet --title T", table));
  assert.equal(chain.sheet([["RR", "R"]], { names: ["É <1>"] }), chain.sheet(table));
  assert.match(chain.sheet(chain.campaign({ count: 2, order: "fixed" })), /the first ball of the queue/);
  assert.equal(grid.sheet([BOARD]), printed("grid sheet", BOARD.join("\n")));
  assert.equal(
    grid.explain(BOARD, { question: true }).svg,
    printed("grid explain --svg - --question", BOARD.join("\n")),
  );
});
