//! Connected patches.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Patch {
    pub color: char,
    pub cells: Vec<[usize; 2]>,
}

/// Every whole patch of equal pieces among rows of this length, small ones and blanks included.
pub(crate) fn patches(pieces: &[u8], columns: usize) -> Vec<Patch> {
    let (rows, mut seen) = (pieces.len() / columns, vec![false; pieces.len()]);
    let (mut patches, mut waiting) = (Vec::new(), Vec::new());
    for first in 0..pieces.len() {
        if seen[first] {
            continue;
        }
        let mut cells = Vec::new();
        waiting.push([first / columns, first % columns]);
        while let Some([row, column]) = waiting.pop() {
            if row >= rows || column >= columns {
                continue;
            }
            let at = row * columns + column;
            if !seen[at] && pieces[at] == pieces[first] {
                seen[at] = true;
                cells.push([row, column]);
                waiting.extend([[row.wrapping_sub(1), column], [row + 1, column]]);
                waiting.extend([[row, column.wrapping_sub(1)], [row, column + 1]]);
            }
        }
        cells.sort_unstable();
        patches.push(Patch { color: pieces[first].into(), cells });
    }
    patches
}
