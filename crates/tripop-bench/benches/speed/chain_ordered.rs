//! Chains with an ordered hand: the ratio to a literal search, and the long set.

use std::hint::black_box;

use tripop::chain::{Level, Order, Rules};
use tripop::{Limits, Status};

use crate::timing::{once, pair, show};

const SHORT: &str = include_str!("../../../tripop/tests/data/chain-ordered.tsv");
const LONG: &str = include_str!("../../../tripop/tests/data/chain-ordered-long.tsv");

/// In the order of the tables' columns, each with the number of balls that a move chooses from.
const RULES: [(&str, Rules, usize); 4] = [
    ("fixed", Rules::new(Order::Fixed, false), 1),
    ("fixed, misses", Rules::new(Order::Fixed, true), 1),
    ("swap", Rules::new(Order::Swap, false), 2),
    ("swap, misses", Rules::new(Order::Swap, true), 2),
];

pub fn ordered() {
    println!(
        "| rules | literal search, a puzzle | tripop, a puzzle | ratio | long set, median | slowest |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let limits = Limits::default();
    for (column, (name, rules, reach)) in (2..).zip(RULES) {
        let (short, pars) =
            (rows(SHORT), rows(SHORT).into_iter().map(|row| row[column].parse().ok()));
        let literal = |row: &Vec<&str>| {
            tripop_twins::chain::par(row[0].as_bytes(), row[1].as_bytes(), reach, rules.misses)
        };
        let mut found = Vec::new();
        let levels = checked_levels(SHORT, column, rules);
        let solve = |level: &Level| drop(black_box(level.solve(&limits)));
        let [slow, fast] =
            pair(|| found = short.iter().map(literal).collect(), || levels.iter().for_each(solve));
        assert!(pars.eq(found), "the literal search under {name}");

        let long = checked_levels(LONG, column, rules);
        let mut times: Vec<f64> =
            long.iter().map(|level| once(|| level.solve(&limits)).0).collect();
        times.sort_by(f64::total_cmp);

        let [slow_each, fast_each] = [slow, fast].map(|time| show(time / levels.len() as f64));
        let [median, slowest] = [times.len() / 2, times.len() - 1].map(|rank| show(times[rank]));
        println!(
            "| {name} | {slow_each} | {fast_each} | {:.0} | {median} | {slowest} |",
            slow / fast
        );
    }
}

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

/// The levels of a table, each of which has been solved to the par in `column` by moves that replay.
fn checked_levels(table: &str, column: usize, rules: Rules) -> Vec<Level> {
    let (limits, mut levels) = (Limits::default(), Vec::new());
    for row in rows(table) {
        let level = Level::parse(row[0], row[1], rules).expect("a level");
        let solution = level.solve(&limits);
        assert_ne!(solution.status, Status::Unknown, "{level}");
        assert_eq!(solution.par, row[column].parse().ok(), "{level}");
        if let Some(moves) = solution.moves {
            let end = level.after(&moves, &limits).expect("legal moves");
            assert!(end.board().balls().is_empty(), "{level}");
        }
        levels.push(level);
    }
    levels
}
