//! The groups of a board, by either way to match.

use fearless_simd::Level as Vectors;

use super::cover::Cover;
use super::triples::{self, BENT, STRAIGHT};
use crate::Color;
use crate::grid::{Board, Group, Match, Score};
use crate::limits::{Meter, Stopped};
use crate::sort::sort_by_key;

pub(crate) fn has_group(board: &Board, matching: Match) -> bool {
    if matching == Match::Lines {
        triples::any::<STRAIGHT>(board)
    } else {
        triples::any::<BENT>(board)
    }
}

/// The score of the groups as they stand. Patches never cross, so their pieces are their cells.
#[inline]
pub(super) fn score(
    board: &Board,
    matching: Match,
    vectors: Vectors,
    score: Score,
    meter: &Meter,
) -> Result<u64, Stopped> {
    match matching {
        Match::Lines => triples::score::<STRAIGHT>(board, vectors, score, meter),
        Match::Connected => triples::score::<BENT>(board, vectors, Score::Cells, meter),
    }
}

/// Adds their cells to `cover`, given that each triple has a cell before `end`. Says whether there
/// are any.
#[inline]
pub(crate) fn cover(
    board: &Board,
    matching: Match,
    end: usize,
    cover: &mut Cover,
    meter: &Meter,
) -> Result<bool, Stopped> {
    match matching {
        Match::Lines => triples::cover::<STRAIGHT>(board, Vectors::new(), end, cover, meter),
        Match::Connected => triples::cover::<BENT>(board, Vectors::new(), end, cover, meter),
    }
}

/// Lines in rows from the top and then in columns from the left; or patches by their first cells.
/// `meter` then keeps their bytes.
pub(crate) fn groups(board: &Board, matching: Match, meter: &Meter) -> Result<Vec<Group>, Stopped> {
    if matching == Match::Lines {
        return triples::groups(board, meter);
    }
    let (area, mut patches) = (board.bytes().len(), meter.list(4)?);
    let (mut grouped, mut taken) = (Cover::default(), Cover::default());
    meter.keep(area / 4)?;
    cover(board, matching, area, &mut grouped, meter)?;
    taken.reserve(area);
    let mut outcome = Ok(());
    grouped.for_each(meter, |first| {
        if outcome.is_ok() && !taken.contains(first) {
            let patch = flood(board, first, &mut taken, meter);
            outcome = patch.and_then(|patch| meter.push(&mut patches, patch));
        }
    })?;
    meter.release(area / 4);
    outcome.map(|()| patches)
}

/// The patch of the cell `first`, whose cells it adds to `taken`. Their list is its own queue.
fn flood(board: &Board, first: usize, taken: &mut Cover, meter: &Meter) -> Result<Group, Stopped> {
    let (columns, mut cells, mut done) = (board.columns(), meter.list(4)?, 0);
    let place = |offset: usize| [offset / columns, offset % columns];
    taken.add(first, 1);
    cells.push(place(first));
    while let Some(&[row, column]) = cells.get(done) {
        meter.spend(40)?;
        for next in board.kin(row * columns + column) {
            if !taken.contains(next) {
                taken.add(next, 1);
                meter.push(&mut cells, place(next))?;
            }
        }
        done += 1;
    }
    sort_by_key(&mut cells, |&[row, column]| row * columns + column, meter)?;
    let color = Color::from_ascii(board.bytes()[first]).expect("blanks are in no group");
    Ok(Group::Patch { color, cells })
}
