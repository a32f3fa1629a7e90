//! Limits that end a search with no clock, and that every long loop asks them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tripop::grid::{Level, Score};
use tripop::{Limits, PlayError, Random, Status, chain, grid};

use crate::grid_boards::started;

use crate::grid_boards::{action, board, scattered, solved};

/// Limits that stop a search once it has asked this many times.
pub fn stop_after(checks: usize) -> Limits {
    let asked = AtomicUsize::new(0);
    Limits::default().with_stop(move || asked.fetch_add(1, Ordering::Relaxed) >= checks)
}

/// The result of `work` under [`stop_after`], and how often it asked in all.
fn asking<T>(checks: usize, work: impl FnOnce(&Limits) -> T) -> (T, usize) {
    let asked = Arc::new(AtomicUsize::new(0));
    let count = asked.clone();
    let limits =
        Limits::default().with_stop(move || count.fetch_add(1, Ordering::Relaxed) >= checks);
    (work(&limits), asked.load(Ordering::Relaxed))
}

const MANY_SPLITS: &str = "YYRYYRRYYRRYYRRYRRYRRYYRYYRYY";

#[test]
fn colors_that_can_never_pop_cost_no_work() {
    let solve = |hand| {
        let puzzle = chain::Puzzle::parse(MANY_SPLITS, hand, Default::default()).unwrap();
        chain::solve(&puzzle, &stop_after(50)).status
    };
    assert_eq!(solve("RR11223344556677889900AADDEEFF"), Status::Impossible);
}

#[test]
fn a_chain_stopped_at_any_point_has_a_true_bound() {
    let tight_hand = include_str!("../data/chain-slow.tsv").lines().last().unwrap();
    let columns: Vec<&str> = tight_hand.split('\t').collect();
    let puzzle = chain::Puzzle::parse(columns[0], columns[1], Default::default()).unwrap();
    let (whole, checks) = asking(usize::MAX, |limits| chain::solve(&puzzle, limits));
    assert!(checks > 10);
    for stop in (0..checks).step_by(checks / 10) {
        let (solution, asked) = asking(stop, |limits| chain::solve(&puzzle, limits));
        assert_eq!((solution.status, asked), (Status::Unknown, stop + 1));
        assert!(solution.lower_bound <= whole.par);
    }
}

#[test]
fn a_chains_moves_are_all_listed_after_one_stop() {
    let puzzle = chain::Puzzle::parse(&"RYBGW".repeat(200), "*", Default::default()).unwrap();
    let (listed, asked) = asking(0, |limits| chain::moves(&puzzle, None, limits));
    assert_eq!((listed.status, listed.moves.len(), asked), (Status::Unknown, 4005, 1));
}

#[test]
fn a_stopped_play_holds_the_first_moves() {
    let level = chain::Level::parse("RB", "*", chain::Rules::default()).unwrap();
    let moves = vec!["R@0".parse().unwrap(); 30_000];
    let cut = level.play(&moves, &stop_after(0)).unwrap();
    let whole = level.play(&moves[..cut.moves_played()], &stop_after(1)).unwrap();
    assert_eq!((cut.status(), whole.status()), (Status::Unknown, Status::Solved));
    let remark = "A time or memory limit ended the play.\n";
    assert!(cut.moves_played() > 0 && cut.to_string().contains(remark));
    assert_eq!(cut.to_string().replace(remark, ""), whole.to_string());

    let endless = scattered(&mut Random::new(0, 0), 100, 100, "A");
    let cut = Level::from(endless).with_seed(1).play(&[action("r1+1")], &stop_after(0)).unwrap();
    assert_eq!((cut.status(), cut.moves_played()), (Status::Unknown, 0));
    let small = board("DBAD/AADA/DBCA");
    let refused = Level::from(small).play(&[action("r2+2"); 2], &Limits::default());
    assert!(refused.unwrap_err().to_string().starts_with("move 2: "));
}

#[test]
fn a_stopped_move_changes_nothing() {
    let start = scattered(&mut Random::new(1, 0), 300, 300, "ABCD");
    let (mut whole, first) = (started(&start, None), action("r1+1"));
    let (_, checks) = asking(usize::MAX, |limits| whole.advance(&[first], limits).unwrap());
    assert!(checks > 1);
    for stop in 0..checks {
        let mut game = started(&start, None);
        assert_eq!(game.advance(&[first], &stop_after(stop)), Err(PlayError::Stopped));
        assert!(game.board() == &start && game.removed() == 0);
        game.advance(&[first], &Limits::default()).unwrap();
        assert!(game.board() == whole.board() && game.removed() == whole.removed());
    }
}

#[test]
fn a_stop_in_the_last_sort_leaves_the_best_moves() {
    let board = scattered(&mut Random::new(2, 0), 139, 139, "ABC");
    let moves = |limits: &Limits| grid::moves(&board, Score::Pieces, None, limits);
    let (whole, checks) = asking(usize::MAX, moves);
    assert!(whole.moves.is_sorted_by_key(|rated| (u64::MAX - rated.pieces, rated.action)));
    let cut = moves(&stop_after(checks - 1));
    assert_eq!((cut.status, cut.legal_moves), (Status::Unknown, whole.moves.len() as u64));
    assert!(cut.moves == whole.moves[..16_384]);
}

#[test]
fn a_stop_among_the_groups_leaves_an_explanation_its_numbers() {
    let board = scattered(&mut Random::new(3, 0), 400, 400, "AB");
    let explain = |limits: &Limits| grid::explain(&board, Score::Pieces, limits);
    let (whole, checks) = asking(usize::MAX, explain);
    assert!(whole.groups.is_sorted_by_key(|group| matches!(
        group,
        grid::Group::Line { axis: grid::Axis::Column, .. }
    )));
    let cut = explain(&stop_after(checks - 1));
    assert_eq!((cut.solution.status, &cut.after), (Status::Unknown, &None));
    assert_eq!(cut.solution.best, solved(&board, Score::Pieces).best);
    assert!(cut.to_string().starts_with("Best move unknown; so far"));
}
