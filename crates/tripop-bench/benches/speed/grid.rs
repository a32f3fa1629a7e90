//! Solving grids: beside the baseline, on awkward boards, on more threads and by size.

use tripop::grid::{Board, GenerateOptions, Move, Score, generate, solve};
use tripop::{Color, Limits, Random, Status};

use crate::grid_baseline::{Answer, Rows};
use crate::timing::{on_one_and_all, on_threads, pair, seconds, show};

/// Random boards with no starting group. The usual ones have six colors.
pub fn boards(rows: usize, columns: usize, colors: usize) -> impl Iterator<Item = Board> {
    let mut options = GenerateOptions::default();
    (options.rows, options.columns, options.colors) = (rows, columns, colors);
    options.legal_moves = 0..=u64::MAX;
    generate(&options, &Limits::default())
        .expect("valid options")
        .map(|level| level.expect("a board").board().clone())
}

fn board(rows: usize, columns: usize, colors: usize) -> Board {
    boards(rows, columns, colors).next().expect("a board")
}

/// A square board whose cells are drawn evenly from `pieces`, groups and all.
pub fn scattered(random: &mut Random, side: usize, pieces: &str) -> Board {
    let piece = |_| Color::try_from(char::from(random.pick(pieces.as_bytes()))).ok();
    Board::new(side, side, (0..side * side).map(piece)).expect("a board")
}

/// A move as the twins write it.
pub fn numbers(action: Move) -> [usize; 3] {
    let (_, axis, index, number) = action.parts();
    [axis as usize, index, number]
}

fn answer(board: &Board, score: Score) -> Answer {
    let solution = solve(board, score, &Limits::default());
    assert_eq!(solution.status, Status::Solved);
    (solution.legal_moves, solution.max_pieces, solution.best)
}

/// The cells of all moves: each counts the line that it rotates.
fn move_cells(board: &Board) -> f64 {
    let (rows, columns) = (board.rows() as f64, board.columns() as f64);
    rows * columns * (rows + columns - 2.0)
}

fn solve_all(boards: &[Board], score: Score) -> u64 {
    boards.iter().map(|board| answer(board, score).1).sum()
}

/// Enough different boards that the processor cannot learn their branches.
fn usual_boards(side: usize) -> Vec<Board> {
    boards(side, side, 6).take((100_000 / (side * side)).max(1)).collect()
}

/// Seconds a board for the baseline and for tripop, whose answers must agree.
fn race(boards: &[Board]) -> [f64; 2] {
    let inputs: Vec<Rows> = boards.iter().map(Rows::new).collect();
    let mut answers = Vec::new();
    let baseline = || answers = inputs.iter().map(Rows::solve).collect();
    let times = on_threads(1, || pair(baseline, || solve_all(boards, Score::Pieces)));
    assert!(boards.iter().map(|board| answer(board, Score::Pieces)).eq(answers));
    times.map(|time| time / boards.len() as f64)
}

pub fn ratios() {
    println!("| board | baseline | for each cell of each move | tripop | times the baseline |");
    println!("|---|---:|---:|---:|---:|");
    for side in [8, 100, 1000] {
        let boards = usual_boards(side);
        let [slow, fast] = race(&boards);
        let (each, ratio) = (show(slow / move_cells(&boards[0])), slow / fast);
        println!("| {side}x{side} | {} | {each} | {} | {ratio:.0} |", show(slow), show(fast));
    }
}

pub fn awkward_boards() {
    let scattered = |pieces| scattered(&mut Random::new(0, 0), 1000, pieces);
    let cases = [
        ("3 colors", board(1000, 1000, 3), Score::Pieces),
        ("26 colors", board(1000, 1000, 26), Score::Pieces),
        ("36 colors", board(1000, 1000, 36), Score::Pieces),
        ("6 colors, by cells", board(1000, 1000, 6), Score::Cells),
        ("starting groups, 6 colors", scattered("ABCDEF"), Score::Pieces),
        ("starting groups, 6 colors and blanks", scattered("ABCDEF.."), Score::Pieces),
        ("starting groups, 2 colors", scattered("AB"), Score::Pieces),
        ("starting groups, 1 color", scattered("A"), Score::Pieces),
        ("starting groups, 6 colors, by cells", scattered("ABCDEF"), Score::Cells),
        ("starting groups, 2 colors, by cells", scattered("AB"), Score::Cells),
        ("starting groups, 1 color, by cells", scattered("A"), Score::Cells),
        ("thin", board(3, 10_000, 6), Score::Pieces),
        ("thin", board(10_000, 3, 6), Score::Pieces),
        ("thin", board(1, 10_000, 6), Score::Pieces),
        ("thin", board(10_000, 1, 6), Score::Pieces),
    ];
    println!(
        "| board | size | time for each cell of each move, times that on 1000x1000 of 6 colors |\n|---|---|---:|"
    );
    let usual = board(1000, 1000, 6);
    for (name, board, score) in cases {
        check_corner(&board, score);
        let (rows, columns, cells) = (board.rows(), board.columns(), move_cells(&board));
        let [time, usual_time] =
            on_threads(1, || pair(|| answer(&board, score), || answer(&usual, Score::Pieces)));
        let ratio = time / cells / (usual_time / move_cells(&usual));
        println!("| {name} | {rows}x{columns} | {ratio:.2} |");
    }
}

/// The baseline knows no starting groups, so the literal twin checks as much as it can manage.
fn check_corner(board: &Board, score: Score) {
    let rows = board.rows().min(if board.columns() > 3 { 12 } else { 300 });
    let columns = board.columns().min(900 / rows);
    let cells = (0..rows * columns).map(|at| board.get(at / columns, at % columns));
    let corner = Board::new(rows, columns, cells).expect("a board");
    let moves = tripop_twins::Board::new(&corner).moves(score == Score::Cells);
    let (legal_moves, most, best) = answer(&corner, score);
    assert_eq!(legal_moves, moves.len() as u64);
    assert_eq!(best.map(|best| (numbers(best), most)), moves.first().copied());
}

pub fn threads() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("| board | speed-up on {cores} threads | peak bytes a cell |\n|---|---:|---:|");
    for side in [1000, 3000, 10_000] {
        let before = resident_bytes("VmRSS:");
        let board = board(side, side, 6);
        let is_reset = std::fs::write("/proc/self/clear_refs", "5").is_ok();
        let [alone, together] = on_one_and_all(|| answer(&board, Score::Pieces));
        // Smaller boards fit in memory that the process already has.
        let peak = before.zip(resident_bytes("VmHWM:")).filter(|_| is_reset && side == 10_000);
        let peak =
            peak.map(|(before, peak)| format!("{:.2}", (peak - before) / (side * side) as f64));
        let (ratio, peak) = (alone / together, peak.unwrap_or_default());
        println!("| {side}x{side} | {ratio:.2} | {peak} |");
    }
}

/// One of Linux's counts of this process's memory.
fn resident_bytes(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}

pub fn sizes() {
    println!("| side | tripop, seconds | baseline, seconds |");
    println!("|---:|---:|---:|");
    for side in [4, 6, 16, 32, 48, 64, 128, 200, 400, 800, 2000, 4000, 10_000] {
        let boards = usual_boards(side);
        let both = (side <= 400).then(|| race(&boards));
        let alone = || {
            on_threads(1, || seconds(|| solve_all(&boards, Score::Pieces))) / boards.len() as f64
        };
        let (slow, fast) = (
            both.map(|[slow, _]| format!("{slow:.3e}")),
            both.map_or_else(alone, |[_, fast]| fast),
        );
        println!("| {side} | {fast:.3e} | {} |", slow.unwrap_or_default());
    }
}
