//! Each part of the solver against its literal twin, and the ledgers against each other.

use proptest::prelude::*;

use super::bounds::Bound;
use super::bounds::parted::Parted;
use super::bounds::plain::Plain;
use super::bounds::stretch::{Ordinal, Stretch};
use super::bounds::timed::Timed;
use super::bounds::walled::Walled;
use super::grouping::Grouper;
use super::hunt::needs_search;
use super::ledger::{Count, Fronts, Ledger, Subsets, WIDEST};
use super::{Bracket, direct, ladder::narrow, search};
use crate::chain::samples::{self, assert_clears, color, played_backward, puzzles, seeded};
use crate::chain::{Board, Hand, Puzzle, Stock, rules, solve};
use crate::color::ColorSet;
use crate::limits::Meter;
use crate::{Color, Limits};

fn assert_solves_as_the_twin(puzzle: &Puzzle) {
    let solution = solve(puzzle, &Limits::default());
    assert_eq!(solution.par, samples::par(puzzle), "{puzzle}");
    assert_eq!(solution.moves.as_ref().map(Vec::len), solution.par, "{puzzle}");
    solution.moves.inspect(|moves| assert_clears(puzzle, moves));
}

/// Every row of `length` balls of three colors.
fn rows(length: u32) -> impl Iterator<Item = Vec<Color>> {
    (0..3_usize.pow(length))
        .map(move |code| (0..length).map(|place| color(code / 3_usize.pow(place) % 3)).collect())
}

#[test]
fn every_small_puzzle_has_the_twins_par() {
    let hands: Vec<Vec<Color>> = (0..=3).flat_map(rows).filter(|hand| hand.is_sorted()).collect();
    // Every other board is one of these in other colors, and all hands are tried.
    let canonical = |balls: &Vec<Color>| {
        let mut others = balls.iter().filter(|&&ball| ball != color(0));
        balls.first().is_none_or(|&ball| ball == color(0))
            && others.next().is_none_or(|&ball| ball == color(1))
    };
    for balls in (0..=7).flat_map(rows).filter(canonical) {
        let board = Board::new(balls).unwrap();
        for hand in &hands {
            assert_solves_as_the_twin(&Puzzle::new(
                board.clone(),
                Hand::new(hand.clone()).unwrap(),
            ));
        }
        if board.balls().len() <= 4 {
            assert_solves_as_the_twin(&Puzzle::new(board, Hand::unlimited()));
        }
    }
}

fn least<L: Ledger>(ledger: &L, table: &impl Bound<L>, length: usize) -> Option<usize> {
    ledger
        .spends(table.clearing(Stretch::whole(length)))
        .filter_map(|spend| ledger.balls(spend))
        .min()
}

/// The plain, the walled and the parted bound by `ledger`.
fn bounds<L: Ledger>(puzzle: &Puzzle, ledger: &L) -> [Option<usize>; 3] {
    let (balls, hand, limits) = (puzzle.board().balls(), &puzzle.hand().stock(), Limits::default());
    let plain = Plain::new(balls, hand, ledger, &limits.meter()).unwrap();
    let walled = Walled::new(balls, hand, ledger, &limits.meter()).unwrap();
    let (mut parted, length) = (Parted::default(), balls.len());
    parted.refill(balls, hand, ledger, &limits.meter()).unwrap();
    [least(ledger, &plain, length), least(ledger, &walled, length), least(ledger, &parted, length)]
}

/// Fronts that count every color apart.
fn fronts<'a, const WORDS: usize>(
    puzzle: &'a Puzzle,
    hand: &'a Stock,
    aim: usize,
    meter: &'a Meter,
) -> Fronts<'a, WORDS> {
    let mut fronts = Fronts::new(puzzle.board().balls(), hand, meter).unwrap();
    for color in puzzle.hand().stock().colors().iter() {
        fronts.add_field(ColorSet::default().with(color)).unwrap();
    }
    fronts.aim(aim);
    fronts
}

/// Boards whose walled bound is too low, or is met only by inserting a ball over a hole.
fn gap_puzzles() -> Vec<Puzzle> {
    let tables = [
        include_str!("../../../tests/data/chain-gaps.tsv"),
        include_str!("../../../tests/data/chain-hard.tsv"),
    ];
    let records = tables.into_iter().flat_map(|table| crate::chain::read(table).unwrap());
    records.map(|record| record.value.unwrap()).collect()
}

/// Those boards in either direction, with a stretch cut out, a run put in, and any hand.
fn near_gaps() -> impl Strategy<Value = Puzzle> {
    let changes = (0..30_usize, 0..4_usize, 0..3_usize, 0..3_usize, any::<bool>());
    let hands = prop::option::of(prop::collection::vec((0..3_usize).prop_map(color), 3..=5));
    (prop::sample::select(gap_puzzles()), changes, hands).prop_map(
        |(puzzle, (at, cut, put, number, mirror), hand)| {
            let mut balls = puzzle.board.0;
            balls
                .splice(at.min(balls.len())..(at + cut).min(balls.len()), vec![color(number); put]);
            if mirror {
                balls.reverse();
            }
            Puzzle::new(
                Board(samples::settled(balls)),
                Hand::new(hand.unwrap_or_else(|| puzzle.hand.balls().take(5).collect())).unwrap(),
            )
        },
    )
}

/// Whether the timed bound allows `moves` moves.
fn timed_allows<L: Ledger>(puzzle: &Puzzle, ledger: &L, moves: usize) -> bool {
    let (balls, hand, limits) = (puzzle.board().balls(), &puzzle.hand().stock(), Limits::default());
    let meter = limits.meter();
    let walled = Walled::new(balls, hand, ledger, &meter).unwrap();
    Timed::new(balls, hand, ledger, &walled, &meter).allows(moves).unwrap()
}

fn assert_allowed(puzzle: &Puzzle, moves: usize) {
    fn allows<L: Ledger>(puzzle: &Puzzle, ledger: &L, moves: usize) -> bool {
        let is_within = |bound: &Option<usize>| bound.is_some_and(|bound| bound <= moves);
        bounds(puzzle, ledger).iter().all(is_within) && timed_allows(puzzle, ledger, moves)
    }
    let (hand, meter) = (&puzzle.hand().stock(), Meter::unlimited());
    assert!(Subsets::new(hand).is_none_or(|subsets| allows(puzzle, &subsets, moves)), "{puzzle}");
    assert!(allows(puzzle, &Count::new(hand), moves), "{puzzle}");
    assert!(allows(puzzle, &fronts::<1>(puzzle, hand, moves, &meter), moves), "{puzzle}");
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The par here comes from the complete search, cut by the walled bound alone.
    #[test]
    fn the_parted_and_the_timed_bound_allow_every_par(puzzle in prop_oneof![near_gaps(), puzzles(24, 5)]) {
        prop_assume!(!puzzle.board().balls().is_empty());
        let (limits, mut bracket) = (Limits::default(), Bracket::up_to(puzzle.hand().balls().count()));
        let meter = limits.meter();
        search::close(puzzle.board().balls(), &puzzle.hand().stock(), &mut bracket, &meter, |balls, hand, bracket| {
            let ledger = Subsets::new(hand).unwrap();
            let walled = Walled::new(balls, hand, &ledger, &meter)?;
            bracket.raise(least(&ledger, &walled, balls.len()).unwrap_or(usize::MAX));
            Ok(())
        }).unwrap();
        prop_assert_eq!(solve(&puzzle, &limits).par, bracket.par());
        if let Some(par) = bracket.par() {
            assert_allowed(&puzzle, par);
        }
    }

    /// Here no search is needed, so the boards can be longer and take more moves.
    #[test]
    fn every_bound_allows_a_solution_that_was_played_backward(puzzle in played_backward(7)) {
        let moves = puzzle.hand().balls().count();
        let solution = solve(&puzzle, &Limits::default());
        prop_assert!(solution.par.is_some_and(|par| par <= moves));
        assert_clears(&puzzle, &solution.moves.unwrap());
        assert_allowed(&puzzle, moves);
    }

    #[test]
    fn likely_puzzles_have_the_twins_par(puzzle in puzzles(14, 3)) {
        assert_solves_as_the_twin(&puzzle);
        samples::par(&puzzle).inspect(|&par| assert_allowed(&puzzle, par));
    }

    #[test]
    fn popping_at_the_seam_is_popping_anywhere(puzzle in puzzles(20, 4)) {
        let puzzle = crate::chain::Game::new(&puzzle).level;
        for (action, expected) in samples::moves(&puzzle) {
            let (after, _) = rules::after(&puzzle.board.0, &puzzle.hand().stock(), action);
            prop_assert_eq!(rules::pops(&puzzle.board.0, action), after.len() < puzzle.board.0.len());
            prop_assert_eq!(after, expected);
        }
    }

    /// Bit sets keep every spend. Fronts drop those that are beaten or over a cap, and must lose
    /// no solution by it, however close the aim.
    #[test]
    fn fronts_and_bit_sets_give_the_same_bounds(puzzle in puzzles(26, 5), below in 0..3_usize) {
        let hand = &puzzle.hand().stock();
        let exact = bounds(&puzzle, &Subsets::new(&puzzle.hand().stock()).unwrap());
        let aim = puzzle.hand().balls().count().saturating_sub(below);
        let within_aim = exact.map(|bound| bound.filter(|&bound| bound <= aim));
        let limits = Limits::default();
        let meter = limits.meter();
        prop_assert_eq!(bounds(&puzzle, &fronts::<1>(&puzzle, hand, aim, &meter)), within_aim);
        prop_assert_eq!(bounds(&puzzle, &fronts::<WIDEST>(&puzzle, hand, aim, &meter)), within_aim);
        for (relaxed, exact) in bounds(&puzzle, &Count::new(&puzzle.hand().stock())).into_iter().zip(exact) {
            prop_assert!(relaxed.unwrap_or(usize::MAX) <= exact.unwrap_or(usize::MAX));
        }
    }

    /// Beyond the twin's reach: a bound that was too high would show as a move that gains two, and
    /// a solution that was missed as a lost position with a move that wins.
    #[test]
    fn the_par_is_one_more_than_after_the_best_move(puzzle in puzzles(24, 10), unlimited in prop::bool::weighted(0.2)) {
        let puzzle = if unlimited { Puzzle::new(puzzle.board, Hand::unlimited()) } else { puzzle };
        let (balls, limits) = (puzzle.board().balls(), Limits::default());
        let after = rules::insertions(balls, puzzle.hand().stock().colors()).filter_map(|action| {
            solve(&puzzle.after(&[action], &limits).unwrap(), &limits).par
        });
        prop_assert_eq!(solve(&puzzle, &limits).par, after.min().map(|par| par + 1));
    }

    #[test]
    fn the_complete_search_alone_finds_the_twins_par(puzzle in puzzles(12, 3), cut in any::<bool>()) {
        let (limits, mut bracket) = (Limits::default(), Bracket::up_to(3));
        let meter = limits.meter();
        // No replay helps it: it gets either no bound at all, or the lower one only.
        let bound = |balls: &[Color], hand: &Stock, bracket: &mut Bracket| {
            let mut known = bracket.clone();
            narrow(balls, hand, &mut known, &meter)?;
            bracket.raise(if cut { known.lower } else { 0 });
            Ok(())
        };
        search::close(puzzle.board().balls(), &puzzle.hand().stock(), &mut bracket, &meter, bound).unwrap();
        prop_assert_eq!(bracket.par(), samples::par(&puzzle));
        bracket.best.inspect(|moves| assert_clears(&puzzle, moves));
    }
}

/// A solve never asks the timed bound about these, since a replay meets an earlier one. It allows
/// them only by a hole.
#[test]
fn every_bound_allows_the_games_that_need_holes() {
    let hand_made = ["RYYRGYGGRRYRYYBYRRYYRR YYYBB", "RRYYRRYBYYRYRRGGYGRYYR YYYBB"]
        .map(|text| text.parse().unwrap());
    let mut games = 0;
    for puzzle in gap_puzzles().iter().chain(&hand_made).filter(|it| !it.hand().is_unlimited()) {
        if let Some(moves) = solve(puzzle, &Limits::default()).moves {
            assert_clears(puzzle, &moves);
            assert_allowed(puzzle, moves.len());
            games += 1;
        }
    }
    assert!(games >= 3, "{games}");
}

#[test]
fn the_later_bounds_see_what_the_plain_one_misses() {
    for (puzzle, expected) in [
        ("RRYGGYYRRBWWBBRR GW", [Some(2), None, None]),
        ("RRYRRYYRRYYRRYRR RRRRR", [Some(2), Some(3), Some(3)]),
    ] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        assert_eq!(
            bounds(&puzzle, &Subsets::new(&puzzle.hand().stock()).unwrap()),
            expected,
            "{puzzle}"
        );
    }
}

/// In each, a cap allows for two balls of a color of which the hand holds fewer.
#[test]
fn caps_keep_solutions_that_use_a_colors_last_ball() {
    for (puzzle, par) in [
        ("BGBGGRGGBBGGRRB BBGRRRY", 4),
        ("BBRRYYRRBBRRBBYYR BBBGRYY", 3),
        ("YYBBYYRRBBYYBBYYRRYYB BGRRYY", 3),
        ("RRBBYYBBYBYYBBYY BBBGRRY", 3),
    ] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        assert_eq!(solve(&puzzle, &Limits::default()).par, Some(par), "{puzzle}");
        assert!(!needs_search(&puzzle), "{puzzle}");
    }
}

#[test]
fn the_widest_tally_has_room_for_the_fullest_hands() {
    for count in [1, 5, 13, 27, 29, 61, 125] {
        let first = (0..Color::COUNT)
            .flat_map(|number| vec![color(number); count - 1])
            .take(Hand::MAX_BALLS - Color::COUNT);
        let hand = Hand::new(first.chain(Color::palette())).unwrap().stock();
        assert!(Fronts::<WIDEST>::has_room_for(&hand) && !Fronts::<1>::has_room_for(&hand));
    }
}

/// A row of single balls is the most members, and so the deepest recursion.
#[test]
fn the_longest_board_fits_a_small_stack() {
    let board = Board::new((0..Board::MAX_BALLS).map(|index| color(index % 4))).unwrap();
    let (puzzle, limits) = (Puzzle::new(board, Hand::unlimited()), Limits::default());
    let (balls, hand) = (puzzle.board().balls(), &puzzle.hand().stock());
    let deep = || {
        let (count, meter) = (Count::new(hand), limits.meter());
        let plain = Plain::new(balls, hand, &count, &meter).unwrap();
        let par = *plain.clearing(Stretch::whole(balls.len()));
        assert!(direct::plan(balls, &count, &plain, par).is_some());
        assert!(
            Grouper::new(balls, hand, &count, &plain, &meter, 1000, 0).plan(par).unwrap().is_some()
        );

        // Half as long is far quicker to fill a walled table for.
        let half = Puzzle::new(Board(balls[..500].to_vec()), Hand::unlimited());
        assert!(timed_allows(&half, &count, solve(&half, &limits).par.unwrap()));
    };
    let small_stack = std::thread::Builder::new().stack_size(1 << 20);
    std::thread::scope(|scope| small_stack.spawn_scoped(scope, deep).unwrap().join().unwrap());
}

#[test]
fn traps_for_the_walled_bound_are_seen_inside_a_long_board() {
    // One trap in four sets of colors. The walled bound of them all is 16.
    let traps = [
        "YRRYBYBBYYRRYYRRBBRYRYY",
        "WGGWPWPPWWGGWWGGPPGWGWW",
        "COOCMCMMCCOOCCOOMMOCOCC",
        "AKKADADDAAKKAAKKDDKAKAA",
    ];
    let puzzle = Puzzle::parse(&traps.concat(), "*", Default::default()).unwrap();
    assert!(!needs_search(&puzzle));
    assert_eq!(solve(&puzzle, &Limits::default()).par, Some(18));
}

/// The bound has to refute the trap, and its questions about it lie under 450 others.
#[test]
fn the_timed_bound_sees_a_trap_at_any_depth() {
    let wrap = |board: String, pair| format!("{pair}{board}{pair}");
    let pairs = ["GG", "BB", "WW"].into_iter().cycle().take(150);
    let board = pairs.fold("RRYRYRRYYRRYYRRYYRRYRYYR".to_owned(), wrap);
    let puzzle = Puzzle::parse(&board, "RRY", Default::default()).unwrap();
    assert!(!timed_allows(&puzzle, &Subsets::new(&puzzle.hand().stock()).unwrap(), 3));
}

/// In each, two holes lie side by side, and neither can have had the neighbors that it needs.
#[test]
fn the_timed_bound_asks_who_a_holes_neighbors_were() {
    for (text, par) in [
        ("YRRYRYRYYRRYYRRYYRRYYBBYRYRYY BGRYYY", Some(5)),
        ("YRRYRYRYRRYYRRYYRRYYBBYRYRYY BGYYYY", None),
        ("RRYRRYRYRGYYRRYYRRYYRRYYBRGBYRYRYYRR *", Some(11)),
    ] {
        let puzzle = text.parse().unwrap();
        assert!(!needs_search(&puzzle), "{text}");
        assert_eq!(solve(&puzzle, &Limits::default()).par, par, "{text}");
    }
}

#[test]
fn a_plain_table_can_be_refilled_for_any_start_of_its_board() {
    let puzzle = Puzzle::parse(&"RRYBYYRBBRY".repeat(7), "*", Default::default()).unwrap();
    let (balls, hand, meter) = (puzzle.board().balls(), &puzzle.hand().stock(), Meter::unlimited());
    let count = Count::new(hand);
    let mut table = Plain::new(balls, hand, &count, &meter).unwrap();
    for length in (1..balls.len()).rev().chain(1..=balls.len()) {
        table.refill(&balls[..length], hand, &count, &meter).unwrap();
        let fresh = Plain::new(&balls[..length], hand, &count, &meter).unwrap();
        for (start, ordinal) in
            (0..length).flat_map(|start| Ordinal::ALL.map(|ordinal| (start, ordinal)))
        {
            assert_eq!(table.value(ordinal, start, length), fresh.value(ordinal, start, length));
        }
    }
}

/// Twelve colors of three balls part in 4¹² ways.
#[test]
fn a_stop_ends_the_splits_of_a_budget() {
    let puzzle = Puzzle::parse("0", &"0123456789AB".repeat(3), Default::default()).unwrap();
    let hand = &puzzle.hand().stock();
    let (meter, stopped) = (Meter::unlimited(), Limits::default().with_stop(|| true));
    let fronts = fronts::<WIDEST>(&puzzle, hand, 36, &meter);
    let (budget, free, mut visits) = (fronts.budgets(36).next().unwrap(), fronts.free(), 0);
    let found = fronts.find_split(
        &puzzle.hand().stock(),
        &stopped.meter(),
        budget,
        &free,
        Some(&free),
        |_, _| {
            visits += 1;
            (visits == 1000).then_some(())
        },
    );
    assert!(found.is_err());
}
