//! Each verb's real peak of memory, against its limit. This is a program of its own, since it
//! replaces the allocator, and has one test, since others would be counted with it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{Write, sink};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tripop::grid::{Board, Game, Level, Score};
use tripop::{Color, GenerateError, Limits, PlayError, Random, Status, chain, grid};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(freed: usize, taken: usize) {
    let change = taken.wrapping_sub(freed);
    PEAK.fetch_max(HELD.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
}

// SAFETY: every call goes to the system's allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        unsafe { System.realloc(block, layout, size) }
    }
}

/// Runs `work` under a limit of `kib` KiB, which it may pass only by the kernels' buffers.
#[track_caller]
fn within<T>(kib: usize, work: impl FnOnce(&Limits) -> T) -> T {
    const BUFFERS: usize = 192 << 10;
    let before = HELD.load(Relaxed);
    PEAK.store(before, Relaxed);
    let result = work(&Limits::default().with_memory(kib << 10));
    let peak = PEAK.load(Relaxed) - before;
    assert!(peak <= (kib << 10) + BUFFERS, "{} KiB under a limit of {kib}", peak >> 10);
    result
}

fn scattered(side: usize, pieces: &[u8]) -> Board {
    let mut random = Random::new(0, 0);
    let piece = |_| Color::try_from(char::from(random.pick(pieces))).ok();
    Board::new(side, side, (0..side * side).map(piece)).unwrap()
}

fn write_both(playback: &(impl std::fmt::Display + serde::Serialize)) {
    write!(sink(), "{playback}").unwrap();
    serde_json::to_writer(sink(), playback).unwrap();
}

fn grid_moves() {
    let board = scattered(400, b"ABCDEF");
    let moves = |kib, top| within(kib, |limits| grid::moves(&board, Score::Pieces, top, limits));
    assert_eq!(moves(300, None).status, Status::Unknown);
    assert_eq!(moves(5000, None).status, Status::Unknown);
    let hints = moves(2500, Some(40_000));
    assert_eq!((hints.status, hints.moves.len()), (Status::Solved, 40_000));
}

fn grid_verbs() {
    let board = scattered(600, b"ABC");
    let solution = grid::solve(&board, Score::Pieces, &Limits::default());
    for kib in [400, 1500] {
        let explanation = within(kib, |limits| grid::explain(&board, Score::Pieces, limits));
        assert_eq!((explanation.solution.status, explanation.after), (Status::Unknown, None));
        assert_eq!(explanation.solution.best, solution.best);
    }

    let best = solution.best.unwrap();
    let mut game = Game::new(&board.clone().into());
    assert_eq!(within(300, |limits| game.advance(&[best], limits)), Err(PlayError::Stopped));
    for kib in [100, 1300, 1900] {
        let plan = within(kib, |limits| grid::plan(&game, 3, limits));
        assert_eq!(plan.unwrap().status, Status::Unknown);
    }
    within(420, |limits| game.advance(&[best], limits)).unwrap();
    let level = Level::from(board);
    for kib in [400, 8000] {
        let playback = within(kib, |limits| level.play(&[best], limits));
        assert_eq!(playback.unwrap().status(), Status::Unknown);
    }
}

/// Beams widen until the memory is full, and then the search fills its table.
fn a_deep_plan() {
    let game = Game::from(Level::from(scattered(8, b"ABCDEF")).with_seed(1));
    let asked = AtomicUsize::new(0);
    let stop = move || asked.fetch_add(1, Relaxed) >= 100;
    let plan = within(1200, |limits| grid::plan(&game, 8, &limits.clone().with_stop(stop)));
    assert_eq!(plan.map(|plan| (plan.status, plan.moves.len())), Ok((Status::Unknown, 8)));
}

/// A list of any moves is wider than one of rotations, and a patch is a list of its cells.
fn grid_levels() {
    let rules = grid::Rules::new(grid::Motion::Swap, grid::Match::Connected);
    let level = Level::new(scattered(400, b"AAAB"), rules);
    let hints = within(5000, |limits| level.moves(Score::Pieces, Some(80_000), limits));
    assert_eq!((hints.status, hints.moves.len()), (Status::Solved, 80_000));
    let explain = |kib| within(kib, |limits| level.explain(Score::Pieces, limits)).solution.status;
    assert_eq!([explain(1000), explain(4000)], [Status::Unknown, Status::Solved]);
}

/// Each of these moves pops a few cells of a large board.
fn a_long_grid_game() {
    let row = format!("AA{}A", ".".repeat(297));
    let rows = (0..300).map(|number| if number % 2 == 0 { row.clone() } else { ".".repeat(300) });
    let level = Level::from(Board::from_rows(rows).unwrap());
    let moves: Vec<_> = (0..100).map(|n| grid::Move::new(grid::Axis::Row, 2 * n, 1)).collect();
    let played = |kib| {
        within(kib, |limits| {
            let playback = level.play(&moves, limits).unwrap();
            write_both(&playback);
            playback.moves_played()
        })
    };
    assert_eq!(played(2000), 100);
    assert!((1..100).contains(&played(500)));
}

fn chain_verbs() {
    let level = chain::Level::parse("RB", "*", chain::Rules::default()).unwrap();
    let moves: Vec<_> =
        ["B@0", "R@0"].repeat(1000).iter().map(|text| text.parse().unwrap()).collect();
    let played = |kib| {
        within(kib, |limits| {
            let playback = level.play(&moves, limits).unwrap();
            write_both(&playback);
            (playback.status(), playback.moves_played() == moves.len())
        })
    };
    assert_eq!([played(200), played(20)], [(Status::Solved, true), (Status::Unknown, false)]);

    let colors = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let long = chain::Puzzle::parse(&colors.repeat(27), "*", Default::default()).unwrap();
    assert_eq!(within(100, |limits| chain::moves(&long, None, limits)).status, Status::Unknown);
    assert_eq!(within(100, |limits| chain::solve(&long, limits)).status, Status::Unknown);

    let rules = chain::Rules::new(chain::Order::Swap, true);
    let queued = |board: &str, queue: &str, kib| {
        let level = chain::Level::parse(board, queue, rules).unwrap();
        within(kib, |limits| level.solve(limits)).status
    };
    assert_eq!(queued(&"RRBB".repeat(50), &"RB".repeat(50), 1000), Status::Unknown);
    assert_eq!(queued("GGRRGGRRGGYRRGGBYGGYBYYBGBBGBB", "BRBBBGRYYG", 600), Status::Solved);

    let last = |kib, count| {
        within(kib, |limits| {
            chain::generate(&Default::default(), limits).unwrap().take(count).last()
        })
    };
    assert!(last(300, 20_000).unwrap().is_ok());
    assert_eq!(last(50, 20_000), Some(Err(GenerateError::Stopped)));
}

#[test]
fn every_verb_keeps_to_the_memory() {
    let on_one_thread = || {
        grid_moves();
        grid_verbs();
        a_deep_plan();
        grid_levels();
        a_long_grid_game();
        chain_verbs();
    };
    #[cfg(not(feature = "parallel"))]
    on_one_thread();
    #[cfg(feature = "parallel")]
    {
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool(1).install(on_one_thread);
        pool(8).install(grid_moves);
        pool(8).install(a_deep_plan);
    }
}
