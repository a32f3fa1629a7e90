//! Cuts a line into cells: as a spreadsheet saves them, or as people write them.

use crate::text::{is_quote, is_separator};

/// The delimiter of a table whose cells stand apart by any white space.
pub(super) const BLANKS: char = ' ';

#[derive(Clone, Copy, Default)]
pub(super) struct Cell<'a> {
    /// A slice of its line, without its quotes.
    pub(super) text: &'a str,
    pub(super) quoted: bool,
    /// Whether a quote opens it and none closes it.
    pub(super) unclosed: bool,
    /// What follows its closing quote, other than a delimiter.
    pub(super) stray: Option<&'a str>,
    /// Whether `=` or `:` ties it to the next cell.
    pub(super) is_name: bool,
}

/// The cells of a line outside a table, up to any comment.
pub(super) fn words(mut rest: &str) -> Vec<Cell<'_>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || is_separator(symbol);
    let mut cells = Vec::new();
    loop {
        rest = rest.trim_start_matches(is_gap);
        if rest.is_empty() || rest.starts_with('#') {
            return cells;
        }
        let (quoted, inside) = rest.strip_prefix(is_quote).map_or((false, rest), |it| (true, it));
        let list = rest.strip_prefix('[').and_then(|_| Some(rest.find(']')? + 1));
        let end = list.or_else(|| {
            inside.find(|c| if quoted { is_quote(c) } else { is_gap(c) || "=:".contains(c) })
        });
        let (text, after) = inside.split_at(end.unwrap_or(inside.len()));
        rest = after.strip_prefix(is_quote).unwrap_or(after);
        let tied = rest.trim_start().strip_prefix(['=', ':']);
        let (unclosed, is_name) = (quoted && end.is_none(), tied.is_some());
        cells.push(Cell { text, quoted, unclosed, is_name, stray: None });
        rest = tied.unwrap_or(rest);
    }
}

/// The cells of a table's row. With `comments`, a `#` between blanks ends it.
pub(super) fn split(text: &str, delimiter: char, comments: bool) -> Vec<Cell<'_>> {
    let is_end = |c: char| c == delimiter || (delimiter == BLANKS && c.is_whitespace());
    let is_margin = |c: char| c.is_whitespace() && (c != delimiter || delimiter == BLANKS);
    let is_comment = |rest: &str| {
        rest.strip_prefix('#')
            .is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace))
            && text[..text.len() - rest.len()].ends_with(char::is_whitespace)
    };
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(is_margin);
        let mut cell = Cell { quoted: rest.starts_with('"'), ..Cell::default() };
        if let Some(inside) = rest.strip_prefix('"') {
            let end = closing_quote(inside);
            cell.text = end.map_or(inside.trim_end(), |end| &inside[..end]);
            (cell.unclosed, rest) = (end.is_none(), &inside[end.map_or(inside.len(), |n| n + 1)..]);
        }
        let stop =
            rest.char_indices().find(|&(n, c)| is_end(c) || comments && is_comment(&rest[n..]));
        let unquoted = rest[..stop.map_or(rest.len(), |(end, _)| end)].trim_end();
        match cell.quoted {
            true => cell.stray = Some(unquoted).filter(|stray| !stray.is_empty()),
            false => cell.text = unquoted,
        }
        if cell.quoted || !cell.text.is_empty() || delimiter != BLANKS {
            cells.push(cell);
        }
        match stop {
            Some((end, symbol)) if symbol != '#' => rest = &rest[end + symbol.len_utf8()..],
            _ => return cells,
        }
    }
}

/// The first quote in `text` that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    loop {
        let quote = quotes.next()?;
        if quotes.next_if_eq(&(quote + 1)).is_none() {
            return Some(quote);
        }
    }
}
