//! Special pieces: which matches make them, what they hit, and what two do together.

use std::cmp::Reverse;

use super::round::{Cells, cells_of};
use super::turn::Turn;
use crate::Color;
use crate::grid::{Axis, Board, Event, Group, Move, NewSpecial, Special};
use crate::limits::{Stopped, unlimited};

/// The specials that these lines make. Lines that share cells are a cluster, which makes one at most.
pub(super) fn choose(board: &Board, groups: &[Group], swap: Option<[usize; 2]>) -> Vec<NewSpecial> {
    let mut clusters: Vec<Vec<Vec<usize>>> = Vec::new();
    for line in groups.iter().filter(|it| matches!(it, Group::Line { .. })) {
        let line: Vec<_> = cells_of(line, board).collect();
        let crossed =
            clusters.extract_if(.., |cluster| cluster.iter().flatten().any(|at| line.contains(at)));
        let others: Vec<_> = crossed.flatten().collect();
        clusters.push([others, vec![line]].concat());
    }
    let make = |lines: &Vec<Vec<usize>>| {
        let special = match &lines[..] {
            _ if lines.iter().any(|line| line.len() >= 5) => Special::Rainbow,
            [_, _, ..] => Special::Bomb,
            [line] if line.len() == 4 && line[1] == line[0] + 1 && board.columns() > 1 => {
                Special::Column
            }
            [line] if line.len() == 4 => Special::Row,
            _ => return None,
        };
        let in_lines = |at: &usize| lines.iter().filter(|line| line.contains(at)).count();
        let swapped = swap.into_iter().flatten().find(|at| in_lines(at) > 0);
        let crossing = lines.iter().flatten().copied().filter(|at| in_lines(at) > 1).min();
        let at = swapped.or(crossing).unwrap_or(lines[0][(lines[0].len() - 1) / 2]);
        board.is_free(at).then(|| new_special(board, at, special))
    };
    clusters.iter().filter_map(make).collect()
}

fn new_special(board: &Board, at: usize, special: Special) -> NewSpecial {
    let [row, column] = board.place(at);
    NewSpecial {
        row,
        column,
        color: board.color(at).filter(|_| special != Special::Rainbow),
        special,
    }
}

/// Whether a move swaps two specials, or a rainbow and a colored piece.
pub(super) fn is_combo(board: &Board, action: Move) -> bool {
    action.swapped(board).is_some_and(|swap| combines(board, swap))
}

fn combines(board: &Board, swap: [usize; 2]) -> bool {
    let specials = swap.map(|at| board.marks(at).special);
    !specials.contains(&None)
        || specials.contains(&Some(Special::Rainbow))
            && swap.iter().any(|&at| board.color(at).is_some())
}

/// Adds to `hit` what a combo hits, and then what each free special that is hit does, once each.
pub(super) fn set_off(
    turn: &mut Turn,
    swap: Option<[usize; 2]>,
    hit: &mut Cells,
) -> Result<(), Stopped> {
    let combo = swap.filter(|&swap| combines(turn.board(), swap));
    let mut spent = combo.map_or(Ok(Cells::new()), |swap| combine(turn, swap, hit))?;
    loop {
        let board = turn.board();
        let ready = |&at: &usize| {
            Some((at, board.marks(at).special?))
                .filter(|_| board.is_free(at) && !spent.contains(&at))
        };
        let Some((at, special)) = hit.iter().find_map(ready) else { return Ok(()) };
        let cells = match special {
            Special::Row => around(board, at, |down, _| down == 0),
            Special::Column => around(board, at, |_, across| across == 0),
            Special::Bomb => around(board, at, |down, across| down.max(across) <= 1),
            Special::Rainbow => {
                let commonest =
                    unlimited(|meter| board.census(meter)).min_by_key(|&(_, count)| Reverse(count));
                of_color(board, commonest.and_then(|(color, _)| Color::from_ascii(color)))
            }
        };
        let [row, column] = board.place(at);
        spent.insert(at);
        hit.extend(&cells);
        turn.tell(Event::Fired {
            row,
            column,
            special,
            cells: cells.iter().map(|&at| board.place(at)).collect(),
        })?;
    }
}

/// Adds to `hit` what a combo hits, and gives the specials that it spends without firing.
fn combine(turn: &mut Turn, swap: [usize; 2], hit: &mut Cells) -> Result<Cells, Stopped> {
    let (board, [center, other]) = (turn.board(), swap);
    let count =
        |special| swap.iter().filter(|&&at| board.marks(at).special == Some(special)).count();
    let (mut spent, mut turned) = (Cells::from(swap), Vec::new());
    let cells = match (count(Special::Rainbow), count(Special::Bomb)) {
        (0, 0) => around(board, center, |down, across| down.min(across) == 0),
        (0, 1) => around(board, center, |down, across| down.min(across) <= 1),
        (0, _) => around(board, center, |down, across| down.max(across) <= 2),
        (1, _) => {
            let partner = if board.color(center).is_some() { center } else { other };
            let kin = of_color(board, board.color(partner));
            let plain =
                kin.iter().filter(|&&at| board.is_free(at) && board.marks(at).special.is_none());
            turned.extend(plain.filter_map(|&at| {
                let line = if board.place(at).iter().sum::<usize>() % 2 == 0 {
                    Special::Row
                } else {
                    Special::Column
                };
                let like = board.marks(partner).special?;
                Some(new_special(board, at, if like == Special::Bomb { like } else { line }))
            }));
            spent.remove(&partner);
            kin
        }
        _ => around(board, center, |_, _| true),
    };
    let [row, column] = board.place(center);
    hit.extend(cells.iter().chain(&swap));
    turn.tell(Event::Combined {
        row,
        column,
        cells: cells.iter().map(|&at| board.place(at)).collect(),
    })?;
    if !turned.is_empty() {
        turn.tell(Event::Made { specials: turned })?;
    }
    Ok(spent)
}

/// The cells that a blast `reaches`, by how many rows and columns they are from its center.
fn around(board: &Board, center: usize, reaches: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let apart = |at: usize, axis: Axis| {
        board.place(at)[axis as usize].abs_diff(board.place(center)[axis as usize])
    };
    board
        .cells()
        .filter(|&at| board.is_cell(at) && reaches(apart(at, Axis::Row), apart(at, Axis::Column)))
        .collect()
}

fn of_color(board: &Board, color: Option<Color>) -> Vec<usize> {
    board.cells().filter(|&at| color.is_some() && board.color(at) == color).collect()
}
