//! What else a board with no size line could be meant as. Any such board is refused.

use super::line::{Line, counts_up};
use super::rows::Rows;
use crate::text::{Fault, Place, is_language, number, strangers, width};

/// How a board with no size line is written.
pub(super) struct Looks {
    /// The lines of its first row and of its last, and whether the cells of each stand apart.
    pub lines: [u64; 2],
    pub apart: [bool; 2],
    /// Whether a Markdown rule stands below its first row.
    pub is_ruled: bool,
    pub is_quoted_list: bool,
}

/// Refuses a board that may have another shape, or whose edges may be no part of it.
pub(super) fn weigh(rows: &Rows, looks: &Looks) -> Result<(), Fault> {
    let (cells, height) = (&rows.cells[..], rows.count);
    let width = cells.len() / height;
    let refuse = |end: usize, readings: &str| {
        let advice =
            "put a line M N above the board, with its rows and columns, or write it as JSON";
        Err(Place::start_of(looks.lines[end]).fault(format!("{readings}: {advice}")))
    };
    if height == 1 {
        let side = |at: usize| usize::from(cells[at].wrapping_sub(b'0'));
        return match looks.apart[0] {
            true if width > 2 && side(0).max(side(1)) < 10 && side(0) * side(1) + 2 == width => {
                refuse(0, "this line could be one row, or a size and its cells")
            }
            _ if looks.is_quoted_list => refuse(0, "this list could be one row or one column"),
            true if rows.words.has_words() => {
                refuse(0, "this line could be one row of colors, or several rows")
            }
            _ if (2..width / 2).any(|rows| width % rows == 0) => {
                refuse(0, "this line could be one row or a whole board")
            }
            _ => Ok(()),
        };
    } else if looks.apart[0] != looks.apart[1] && !looks.apart[0] {
        return refuse(0, "this line could be a row or a title");
    }
    let mut counts = [0_usize; 256];
    cells.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
    let colors = counts.iter().filter(|&&count| count > 0).count();
    let column = |at: usize| cells[at..].iter().step_by(width).copied().collect::<Vec<_>>();
    let edges = [
        ("line could be a row, or a title or the names of the columns", cells[..width].to_vec(), 0),
        ("line's first cell could start a column, or the names of the rows", column(0), 0),
        (
            "line could be a row, or a footer or the names of the columns",
            cells[cells.len() - width..].to_vec(),
            1,
        ),
        ("line's last cell could end a column, or the names of the rows", column(width - 1), 1),
    ];
    for (side, (readings, edge, end)) in edges.into_iter().enumerate().filter(|_| width > 1) {
        let mut words: Vec<_> = edge.iter().map(|&cell| rows.words.word(cell)).collect();
        // The cells of the edge whose color is nowhere else on the board.
        let is_alone =
            |&cell: &u8| counts[usize::from(cell)] == edge.iter().filter(|&&it| it == cell).count();
        let alone = edge.iter().take(100).filter(|cell| is_alone(cell)).count();
        let (is_up, length) = (counts_up(&words), edge.len());
        let is_numbers = edge.iter().all(u8::is_ascii_digit) && alone == length;
        let is_title = side % 2 == 0 && {
            let rest = if end == 0 { &cells[width..] } else { &cells[..cells.len() - width] };
            let odd = strangers(&edge, rest);
            end == 0 && height > 2 && odd > 2.max(width / 2)
                || odd > 1 && rest.len() >= 2 * colors && is_language(&words.concat())
        };
        words.reverse();
        let is_labels = match (looks.apart[1], is_up || counts_up(&words)) {
            (true, true) if is_up && end == 0 => {
                length > 2 || alone > 1 || side == 0 && looks.is_ruled
            }
            (true, true) => {
                length > 3 || is_numbers || length > 2 && alone > 0 && cells.len() >= 3 * colors
            }
            (true, false) => {
                let is_plain = |cell: u8| edge.contains(&cell) || rows.words.word(cell).len() == 1;
                // Remarks may repeat, and then stand out only beside single characters.
                let is_remarks = || {
                    words.iter().all(|word| number(word).is_none())
                        && (0..=255).filter(|&cell| counts[usize::from(cell)] > 0).all(is_plain)
                        && edge.iter().any(|&cell| cell != edge[0])
                        && cells.len() > 2 * length
                };
                alone == length
                    && words.iter().all(|word| word.chars().count() > 1)
                    && (!edge.windows(2).any(|two| two[0] == two[1]) || is_remarks())
            }
            (false, counts) => is_title || counts && is_numbers && length > 2,
        };
        if is_labels {
            return refuse(end, &format!("this {readings}, to be removed"));
        }
    }
    Ok(())
}

/// Refuses a comment that would fit the board as a row.
pub(super) fn weigh_comment(comment: &Line, rows: &Rows, is_apart: bool) -> Result<(), Fault> {
    let fits_case = |word: &str| rows.words.cases != 1 || !word.contains(char::is_lowercase);
    let is_cell = |word: &&str| {
        word.starts_with('#')
            || width(word) < 2 && fits_case(word)
            || number(word).is_some()
            || rows.words.code(word).is_some()
    };
    let is_row = match comment.cells[..] {
        // A spreadsheet writes these in a cell that went wrong.
        [one]
            if one.ends_with(['!', '?']) && !one.contains(char::is_lowercase) || one == "#N/A" =>
        {
            true
        }
        [one] => !is_apart && Some(width(one)) == rows.columns && fits_case(one),
        _ => {
            is_apart
                && Some(comment.cells.len()) == rows.columns
                && comment.cells[1..].iter().all(is_cell)
        }
    };
    let mark = if comment.cells[0].starts_with('#') { "#" } else { "//" };
    let why = format!(
        "this line starts with {mark}, which is no piece, and could be a row or a comment: \
         in a row write . for a blank, and above a board with a comment put a line M N"
    );
    if is_row { Err(comment.whole.place(comment.cells[0]).fault(why)) } else { Ok(()) }
}
