//! What the start of a line shows it to be, other than a size or a row.

use super::layout::TextBoard;
use super::words::{Word, Words, is_gap};
use crate::text::{Fault, HEAD, Place, is_ruling, is_separator, is_vowel};

/// Whether the line is drawn across a table. A lone `-` may be meant as a blank, and its row must
/// not vanish.
pub(super) fn is_rule(head: &str) -> bool {
    let head = head.split(['#', '/']).next().unwrap_or_default();
    let (margin, rest) = head.split_at(head.find(|symbol| !is_gap(symbol)).unwrap_or(0));
    let is_lone = margin.contains(' ') && rest.chars().nth(1).is_none_or(is_gap);
    let is_drawn = rest.starts_with("+-") || rest.starts_with("+=") || rest.contains("--|");
    (is_drawn || margin.contains(is_separator) && !is_lone) && rest.split(is_gap).all(is_ruling)
}

/// Whether the line is a list of digits, such as `[4, 2, 1]`, which can only be one row.
pub(super) fn is_list(head: &str) -> bool {
    let inside = head.trim_start().strip_prefix('[').unwrap_or_default();
    inside.trim_start().starts_with(char::is_numeric) && (head.ends_with(']') || head.len() >= HEAD)
}

/// How many cells a comment would have, if it looks like a row with `#` for a wall.
pub(super) fn cells_in_comment(head: &str) -> Option<usize> {
    let words = Words::of(&head.replace('#', "."), Place::default());
    let is_row = words.len() == 1 || words.iter().all(Word::is_cell);
    is_row.then(|| words.iter().map(|word| word.text.len()).sum())
}

/// A title has a word of some language, and is no good row, no board, and not mostly cells. Gives
/// the cells and the fault that it would have as a row, or 0 cells if it is plainly none.
pub(super) fn title(head: &str, at: Place) -> Option<(usize, Fault)> {
    let is_language = |word: &str| {
        // The usual colors, A to D or those of the chain, spell no such word.
        let is_unusual = |letter: char| !"ABCD".contains(letter.to_ascii_uppercase());
        let is_foreign = word.matches(|letter: char| !letter.is_ascii()).count() > 1;
        is_foreign || word.len() > 2 && word.contains(is_unusual) && word.contains(is_vowel)
    };
    if head.len() >= HEAD || !head.split(|symbol: char| !symbol.is_alphabetic()).any(is_language) {
        return None;
    }
    let words = Words::of(head, at);
    let is_board = words.windows(3).any(|it| it[0].is_number() && it[1].is_number());
    let cells = words.iter().filter(|word| word.is_cell()).count();
    let has_word = words.iter().any(|word| is_language(&word.text));
    let mut board = TextBoard::default();
    let fault = words.iter().find_map(|word| board.word(word).err())?;
    let is_plain =
        words.len() > 1 && head.contains(char::is_lowercase) && head.contains(char::is_uppercase);
    let length = head.chars().filter(|&symbol| !is_gap(symbol) && !is_plain).count();
    (has_word && !is_board && 2 * cells <= words.len()).then_some((length, fault))
}

/// How many labels the line has, if it is like `,A,B,C` or `row 1 2 3`.
pub(super) fn column_labels(head: &str) -> Option<usize> {
    let words = Words::of(Some(head).filter(|head| head.len() < HEAD)?, Place::default());
    let corner = usize::from(words.first()?.text.len() > 2);
    let labels = &words[corner..];
    (labels.len() > 1 && labels[0].at.column > 1 && counts_up(labels)).then_some(labels.len())
}

/// Whether the line is a label and then so many `cells`, as far as its head shows.
pub(super) fn is_labelled_row(head: &str, cells: usize) -> bool {
    Words::of(head, Place::default()).split_first().is_some_and(|(label, row)| {
        counts_up(std::slice::from_ref(label))
            && row.len() == cells
            && row.iter().all(Word::is_cell)
    })
}

/// Whether `words` are `0 1 2…`, `1 2 3…` or a spreadsheet's `A B … Z AA AB…`.
fn counts_up(words: &[Word]) -> bool {
    let letters = |text: &str| text.bytes().take(3).fold(0, |n, it| 26 * n + usize::from(it % 32));
    let value = |word: &Word| word.text.parse().unwrap_or_else(|_| letters(&word.text));
    (0..2).any(|first| words.iter().zip(first..).all(|(word, number)| value(word) == number))
}
