//! The families of grid tests.

use tripop::grid::{Axis, Board, Level, Match, Motion, Move, Rules, Score};

use super::calm::Calm;
use super::cuts::finish;
use super::planting::planted;
use super::sizes::{COLORS, MIN_SIDE};
use super::study::Study;
use crate::palette::first_colors;
use crate::problem::{self, Family};
use crate::tier::most_of;

type Draw = problem::Draw<Level>;

/// Hardest first. A family's place is its stream of the seed, so add new ones at the end.
pub fn under(rules: Rules) -> Vec<Family<Level>> {
    let (swaps, patches) = (rules.motion == Motion::Swap, rules.matching == Match::Connected);
    let family = |applies: bool, name, draw: fn(&mut Draw) -> Option<Level>| {
        applies.then_some(Family { name, draw })
    };
    let all = [
        family(patches, "bend", |draw| aimed(draw, Study::makes_a_bend)),
        family(patches, "branch", |draw| aimed(draw, Study::makes_a_branch)),
        family(patches && !swaps, "square", |draw| aimed(draw, Study::makes_a_square)),
        family(patches, "corner", |draw| aimed(draw, Study::touches_a_corner)),
        family(swaps, "last-row", |draw| aimed(draw, Study::swaps_at_the_last_row)),
        family(swaps, "edge-swap", |draw| aimed(draw, Study::has_ends_that_would_swap)),
        family(swaps || patches, "two-groups", |draw| aimed(draw, Study::makes_two_colors)),
        family(!patches, "crossing", crossing),
        family(!patches, "five", |draw| aimed(draw, |study| study.makes_a_line_of(5))),
        family(true, "tie-shift", |draw| aimed(draw, Study::ties_in_its_line)),
        family(true, "tie-line", |draw| aimed(draw, Study::ties_with_a_later_line)),
        family(true, "tie-axis", |draw| aimed(draw, Study::ties_with_a_column)),
        family(!swaps, "seam", |draw| aimed(draw, Study::joins_across_the_seam)),
        family(!patches, "four", |draw| aimed(draw, |study| study.makes_a_line_of(4))),
        family(true, "wrap", |draw| aimed(draw, Study::has_a_move_that_only_wraps)),
        family(!swaps, "direction", |draw| aimed(draw, Study::differs_the_other_way)),
        family(true, "oblong", |draw| aimed(draw, Study::lies_past_the_short_side)),
        family(true, "last-move", |draw| aimed(draw, Study::is_the_last_move)),
        family(!swaps, "same-board", same_board),
        family(true, "one-move", one_move),
        family(true, "smallest", smallest),
        family(true, "largest", largest),
        family(true, "random", random),
    ];
    all.into_iter().flatten().collect()
}

/// A board of few colors that passes `test`. The first ones are small, and so easy to read.
fn aimed(draw: &mut Draw, test: impl Fn(&Study) -> bool) -> Option<Level> {
    if draw.is_large {
        return planted(draw, test);
    }
    let (rows, columns) = sides(draw, if draw.turn < 2 { 6 } else { 10 });
    let level = scattered(draw, rows, columns, 4)?;
    test(&Study::of(&level, draw.turn)?).then_some(level)
}

/// No swap makes a cross: its piece would have to come from one of the arms.
fn crossing(draw: &mut Draw) -> Option<Level> {
    let fewest_ends = usize::from(draw.rules.motion == Motion::Swap);
    aimed(draw, |study| study.is_crossing(fewest_ends))
}

/// No planted core makes a whole line repeat, so a large board gets a first line of two equal halves.
fn same_board(draw: &mut Draw) -> Option<Level> {
    if !draw.is_large {
        return aimed(draw, Study::has_moves_with_one_result);
    }
    let (rows, columns) = sides(draw, Board::MAX_SIDE);
    let axis = [Axis::Row, Axis::Column][draw.turn % 2];
    let (lines, length) = if axis == Axis::Row { (rows, columns) } else { (columns, rows) };
    let half = Some(length / 2).filter(|&half| half > 1)?;
    let (colors, mut board) = (first_colors(COLORS, 4), Calm::new(2 * half, draw.rules));
    board.fill(half, &colors, &mut draw.random);
    for color in board.cells.clone() {
        (!board.barred().contains(&Some(color))).then(|| board.push(color))?;
    }
    board.fill((lines - 1) * 2 * half, &colors, &mut draw.random);
    let level = match axis {
        Axis::Row => finish(2 * half, board.cells, draw.rules)?,
        Axis::Column => {
            let across = |at| board.cells[at..].iter().copied().step_by(2 * half);
            finish(lines, (0..2 * half).flat_map(across).collect(), draw.rules)?
        }
    };
    let score = |shift| level.score(Move::new(axis, 0, shift), Score::Pieces);
    (1..half).any(|shift| score(shift).is_ok_and(|pieces| pieces > 0)).then_some(level)
}

fn one_move(draw: &mut Draw) -> Option<Level> {
    if draw.is_large {
        return planted(draw, Study::has_one_move);
    }
    let (rows, columns) = sides(draw, 10);
    let level = scattered(draw, rows, columns, COLORS.len())?;
    Study::of(&level, draw.turn)?.has_one_move().then_some(level)
}

fn smallest(draw: &mut Draw) -> Option<Level> {
    (!draw.is_large).then(|| scattered(draw, MIN_SIDE, MIN_SIDE, 5))?
}

fn largest(draw: &mut Draw) -> Option<Level> {
    scattered(draw, draw.sizes.rows, draw.sizes.columns, 6)
}

fn random(draw: &mut Draw) -> Option<Level> {
    let (rows, columns) = sides(draw, Board::MAX_SIDE);
    scattered(draw, rows, columns, COLORS.len())
}

fn sides(draw: &mut Draw, most: usize) -> (usize, usize) {
    let least = |limit| if draw.is_large { most_of(limit) } else { MIN_SIDE };
    let limits = [draw.sizes.rows, draw.sizes.columns];
    limits.map(|limit| draw.random.between(least(limit), limit.min(most))).into()
}

/// Random pieces of up to `most_colors` colors, with no group.
fn scattered(draw: &mut Draw, rows: usize, columns: usize, most_colors: usize) -> Option<Level> {
    let count = draw.random.between(3, most_colors).min(draw.sizes.colors);
    let (colors, mut board) = (first_colors(COLORS, count), Calm::new(columns, draw.rules));
    board.fill(rows * columns, &colors, &mut draw.random);
    finish(columns, board.cells, draw.rules)
}
