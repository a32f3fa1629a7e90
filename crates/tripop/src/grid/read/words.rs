//! Cuts a line into words, and notes what stands between them.

use crate::grid::Board;
use crate::text::{Place, is_quote, is_separator};

/// What stands before a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    /// Commas, semicolons and bars.
    pub(super) marks: u64,
    pub(super) tabs: u64,
    pub(super) spaces: bool,
}

impl Gap {
    /// How many cells end in it. Tabs beside a mark are only padding.
    pub(super) fn separators(self) -> u64 {
        if self.marks > 0 { self.marks } else { self.tabs }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) at: Place,
    pub(super) gap: Gap,
}

impl Word {
    /// Whether it could be a side of a board, however large.
    pub(super) fn is_number(&self) -> bool {
        self.text.len() <= Board::MAX_SIDE && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn is_cell(&self) -> bool {
        self.text.len() == 1
    }

    pub(super) fn end(&self) -> Place {
        self.at.past(&self.text)
    }
}

/// The words of one line.
#[derive(Debug, Default)]
pub(super) struct Words {
    word: Word,
    any: bool,
    /// Whether the rest of the line is a comment, or of no more use.
    skipping: bool,
}

impl Words {
    /// Takes more of the line. `emit` gets each word that ends in it, and says whether to go on.
    /// A word too long to be a row counts as ended.
    pub(super) fn push(&mut self, text: &str, start: Place, mut emit: impl FnMut(&Word) -> bool) {
        for (index, symbol) in text.chars().enumerate() {
            if self.skipping {
                return;
            }
            let is_gap = symbol.is_whitespace() || is_separator(symbol) || is_quote(symbol);
            if !symbol.is_ascii_alphanumeric() && is_gap {
                self.end_word(&mut emit);
                let gap = &mut self.word.gap;
                gap.marks += u64::from(is_separator(symbol));
                gap.tabs += u64::from(symbol == '\t');
                gap.spaces |= symbol.is_whitespace();
                continue;
            }
            if self.word.text.is_empty() {
                self.word.at = start.right(index);
                // Right after a comma, `#` is what a spreadsheet puts in a cell that went wrong.
                let gap = self.word.gap;
                if symbol == '#' && (gap.spaces || gap.marks == 0) {
                    (self.any, self.skipping) = (true, true);
                    return;
                }
            }
            self.word.text.push(symbol);
            if self.word.text.len() > Board::MAX_SIDE {
                self.end_word(&mut emit);
            }
        }
    }

    fn end_word(&mut self, emit: &mut impl FnMut(&Word) -> bool) {
        if !self.word.text.is_empty() {
            (self.any, self.skipping) = (true, !emit(&self.word));
            self.word.text.clear();
            self.word.gap = Gap::default();
        }
    }

    /// Ends the line, and returns whether it was blank. A comment is not.
    pub(super) fn end_line(&mut self, mut emit: impl FnMut(&Word) -> bool) -> bool {
        self.end_word(&mut emit);
        (self.word.gap, self.skipping) = (Gap::default(), false);
        !std::mem::take(&mut self.any)
    }
}
