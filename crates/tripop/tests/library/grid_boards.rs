//! What the grid's tests share.

use tripop::grid::{
    AsLevel, Axis, Board, Game, Level, Match, Motion, Move, Rules, Score, Solution, solve,
};
use tripop::{Color, Limits, Random};

pub const CONTEST: Rules = Rules::new(Motion::Rotate, Match::Lines);
pub const SWAPS: Rules = Rules::new(Motion::Swap, Match::Lines);
pub const PATCHES: Rules = Rules::new(Motion::Rotate, Match::Connected);
pub const BOTH: Rules = Rules::new(Motion::Swap, Match::Connected);
pub const PAIRS: [Rules; 4] = [CONTEST, SWAPS, PATCHES, BOTH];

pub fn twin_of(level: &Level) -> tripop_twins::Board {
    let Rules { motion, matching, .. } = level.rules();
    let (swaps, connected) = (motion == Motion::Swap, matching == Match::Connected);
    tripop_twins::Board::under(level, tripop_twins::Rules { swaps, connected })
}

/// A board from its rows, apart by `/`.
pub fn board(rows: &str) -> Board {
    Board::from_rows(rows.split('/')).unwrap()
}

pub fn action(text: &str) -> Move {
    text.parse().unwrap()
}

/// A move as the twins write it.
pub fn numbers(action: Move) -> [usize; 3] {
    let (_, axis, index, number) = action.parts();
    [axis as usize, index, number]
}

/// The reverse of [`numbers`].
pub fn from_numbers(rules: Rules, [axis, index, number]: [usize; 3]) -> Move {
    Move::numbered(rules.motion, [Axis::Row, Axis::Column][axis], index, number)
}

/// A game with a refill from `seed`, or else of blanks.
pub fn started(level: &(impl Clone + Into<Level>), seed: Option<u64>) -> Game {
    seed.into_iter().fold(level.clone().into(), Level::with_seed).into()
}

/// A board whose cells are drawn evenly from `pieces`.
pub fn scattered(random: &mut Random, rows: usize, columns: usize, pieces: &str) -> Board {
    let piece = |_| Color::try_from(char::from(random.pick(pieces.as_bytes()))).ok();
    Board::new(rows, columns, (0..rows * columns).map(piece)).unwrap()
}

pub fn solved(board: &impl AsLevel, score: Score) -> Solution {
    solve(board, score, &Limits::default())
}
