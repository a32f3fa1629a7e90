//! Drawing a grid, with a move and its groups marked, as text and as a picture.

mod mechanics;

use std::collections::HashSet;
use std::fmt::{self, Write};

pub(super) use mechanics::{goals, key, write_turn};

use super::model::Area;
use super::{Axis, Board, Event, Group, Move};
use crate::draw::{Outline, Style, Svg, counted};

/// The most rows, and the most columns, that are shown: they fit a terminal of 80 characters.
const MAX_SHOWN: usize = 24;

/// The most groups that are listed by name.
const MAX_LISTED: usize = 12;

fn is_swap(action: Option<Move>) -> bool {
    matches!(action, Some(Move::Swap { .. }))
}

/// The part of a board that is shown: the whole of a small one. Of a large one, the moved line where
/// it meets its first group, or the cells of a swap.
pub(super) fn window(board: &Board, action: Option<Move>, groups: &[Group]) -> Area {
    let moved = action.map(|action| action.area(board));
    let is_moved = |cell: &(usize, usize)| moved.as_ref().is_some_and(|moved| moved.contains(cell));
    let cells = || groups.iter().flat_map(Group::areas).flat_map(|area| area.cells());
    let local = moved.as_ref().filter(|_| is_swap(action)).and_then(|moved| moved.cells().next());
    let (row, column) =
        local.or_else(|| cells().find(is_moved)).or_else(|| cells().next()).unwrap_or_default();
    // The other groups lie further along the line, so little is shown of what comes before.
    let along = action.filter(|_| !is_swap(action)).map(|action| action.parts().1);
    let lead = |axis| if along == Some(axis) { 2 } else { MAX_SHOWN / 2 };
    let span = |focus: usize, lead: usize, length: usize| {
        let start = focus.saturating_sub(lead).min(length.saturating_sub(MAX_SHOWN));
        start..length.min(start + MAX_SHOWN)
    };
    Area {
        rows: span(row, lead(Axis::Column), board.rows()),
        columns: span(column, lead(Axis::Row), board.columns()),
    }
}

/// Says what is shown, unless that is everything.
pub(super) fn note(window: &Area, board: &Board) -> Option<String> {
    let (rows, columns) = (board.rows(), board.columns());
    (window.rows.len() < rows || window.columns.len() < columns).then(|| {
        let [shown_rows, shown_columns] = window.in_words();
        format!("Shown: {shown_rows} and {shown_columns} of the {rows}x{columns} board.")
    })
}

/// One board of a drawing.
pub(super) struct Panel<'a> {
    pub(super) label: String,
    pub(super) board: &'a Board,
    /// The move that is pointed at.
    pub(super) action: Option<Move>,
    pub(super) groups: &'a [Group],
}

impl Panel<'_> {
    /// The cells of a swap.
    fn moved_cells(&self) -> Option<Area> {
        self.action.filter(|_| is_swap(self.action)).map(|action| action.area(self.board))
    }

    /// Whether this is the moved line, or one through a cell of a swap.
    fn points_at(&self, axis: Axis, index: usize) -> bool {
        match self.moved_cells() {
            Some(Area { rows, .. }) if axis == Axis::Row => rows.contains(&index),
            Some(Area { columns, .. }) => columns.contains(&index),
            None => self
                .action
                .map(Move::parts)
                .is_some_and(|(_, along, line, _)| (along, line) == (axis, index)),
        }
    }

    fn has_patches(&self) -> bool {
        matches!(self.groups, [Group::Patch { .. }, ..])
    }

    /// What `window` shows of the groups.
    fn marked(&self, window: &Area) -> impl Iterator<Item = Area> {
        self.groups.iter().flat_map(Group::areas).filter_map(|area| window.clip(area))
    }

    /// The sides of a marked cell that are on its patch's outline: left, right, top and bottom.
    fn edges(&self, (row, column): (usize, usize)) -> [bool; 4] {
        let (left, top) = (column.wrapping_sub(1), row.wrapping_sub(1));
        [(row, left), (row, column + 1), (top, column), (row + 1, column)]
            .map(|next| self.board.get(next.0, next.1) != self.board.get(row, column))
    }

    /// What stands on each side of a piece: square brackets around each piece of a line and each
    /// row of a patch, or round ones if it moves.
    fn brackets(&self, marked: &HashSet<(usize, usize)>, cell: (usize, usize)) -> [char; 2] {
        if marked.contains(&cell) {
            let [left, right, ..] = if self.has_patches() { self.edges(cell) } else { [true; 4] };
            [if left { '[' } else { ' ' }, if right { ']' } else { ' ' }]
        } else if self.moved_cells().is_some_and(|moved| moved.contains(&cell)) {
            ['(', ')']
        } else {
            [' ', ' ']
        }
    }

    /// An empty line, the label, and the board with its rulers. No newline ends it.
    pub(super) fn to_text(&self, window: &Area, style: Style) -> String {
        let marked: HashSet<_> = self.marked(window).flat_map(|part| part.cells()).collect();
        let digits = window.rows.end.to_string().len();
        let margin = " ".repeat(digits + 2);
        let token =
            |(row, column)| mechanics::token(self.board, row * self.board.columns() + column);
        let width = window.cells().map(|cell| token(cell).len()).max().unwrap_or(1);
        // A plain cell is three characters wide, so longer numbers stand over every second column.
        let step = if window.columns.end < 100 { 1 } else { 2 };
        let numbers = window.columns.clone().step_by(step);
        let ruler = numbers
            .map(|column| format!("{:<1$}", format!("{:>2}", column + 1), (width + 2) * step));
        let mut lines = vec![String::new(), self.label.clone()];
        lines.push(margin.clone() + &ruler.collect::<String>());
        let pointer = |column| {
            format!(" {:width$} ", if self.points_at(Axis::Column, column) { "v" } else { "" })
        };
        let pointers: String = window.columns.clone().map(pointer).collect();
        lines.extend(pointers.contains('v').then(|| margin + &pointers));
        for row in window.rows.clone() {
            let cells = window.columns.clone().map(|column| {
                let piece = self.board.get(row, column);
                let symbol = token((row, column));
                let [left, right] = self.brackets(&marked, (row, column));
                let cell = format!("{:1$}", format!("{left}{symbol}{right}"), width + 2);
                piece.map_or(cell.clone(), |color| style.paint(color, cell))
            });
            let pointer = if self.points_at(Axis::Row, row) { '>' } else { ' ' };
            lines.push(format!("{:>digits$} {pointer}{}", row + 1, cells.collect::<String>()));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn draw(&self, window: &Area, (left, top): (usize, usize), svg: &mut Svg) {
        svg.label((left + Svg::CELL + 4, top), &self.label, true);
        let top = top + Svg::LINE / 2;
        let x = |column: usize| left + (column + 1 - window.columns.start) * Svg::CELL;
        let y = |row: usize| top + (row + 1 - window.rows.start) * Svg::CELL;
        let moved = self.action.and_then(|action| window.clip(action.area(self.board)));
        let shade = |svg: &mut Svg| {
            if let Some(Area { rows, columns }) = &moved {
                svg.shade(
                    (x(columns.start), y(rows.start)),
                    Outline::Tile,
                    (columns.len(), rows.len()),
                );
            }
        };
        for row in window.rows.clone() {
            svg.ruler((left, y(row)), row + 1);
            if !is_swap(self.action) && self.points_at(Axis::Row, row) {
                shade(svg);
                svg.arrow((x(window.columns.end) - 6, y(row)), false);
            }
        }
        for column in window.columns.clone() {
            svg.ruler((x(column), top + 4), column + 1);
            if !is_swap(self.action) && self.points_at(Axis::Column, column) {
                shade(svg);
                svg.arrow((x(column), y(window.rows.end) - 6), true);
            }
        }
        if is_swap(self.action) {
            shade(svg);
        }
        for (row, column) in window.cells() {
            match self.board.is_bare() {
                true => svg.piece((x(column), y(row)), Outline::Tile, self.board.get(row, column)),
                false => mechanics::cell(
                    self.board,
                    row * self.board.columns() + column,
                    (x(column), y(row)),
                    svg,
                ),
            }
        }
        if self.has_patches() {
            let cells = self.marked(window).flat_map(|part| part.cells());
            svg.fence(cells.map(|(row, column)| ((x(column), y(row)), self.edges((row, column)))));
        } else {
            for Area { rows, columns } in self.marked(window) {
                svg.ring(
                    (x(columns.start), y(rows.start)),
                    Outline::Tile,
                    (columns.len(), rows.len()),
                );
            }
        }
        if let Some(Area { rows, columns }) = moved.filter(|_| is_swap(self.action)) {
            let middle =
                ((x(columns.start) + x(columns.end)) / 2, (y(rows.start) + y(rows.end)) / 2);
            svg.two_way_arrow(middle, rows.len() > columns.len());
        }
    }
}

/// Draws panels below what `svg` holds: in a row, unless they are too wide for a page.
pub(super) fn side_by_side(panels: &[Panel<'_>], window: &Area, svg: &mut Svg) {
    const GAP: usize = 12;
    let top = svg.bottom() + GAP;
    for (place, panel) in panels.iter().enumerate() {
        let corner = match window.columns.len() {
            columns @ ..=12 => (place * (columns + 2) * Svg::CELL, top),
            _ => (0, svg.bottom() + GAP),
        };
        panel.draw(window, corner, svg);
    }
    svg.skip(GAP);
}

/// A line for each of the first groups in the window, and one that counts the rest.
pub(super) fn list_groups(groups: &[Group], window: &Area) -> Vec<String> {
    let shown = groups.iter().filter(|group| group.areas().any(|area| window.clip(area).is_some()));
    let mut lines: Vec<String> = shown.take(MAX_LISTED).map(Group::to_string).collect();
    if lines.len() < groups.len() {
        lines.push(format!("and {}", counted(groups.len() - lines.len(), "more group")));
    }
    lines
}

/// Writes lines that show a board before the first move.
pub(super) fn write_start(out: &mut impl Write, board: &Board, style: Style) -> fmt::Result {
    let window = window(board, None, &[]);
    let panel = Panel { label: "board".to_owned(), board, action: None, groups: &[] };
    writeln!(out, "{}", panel.to_text(&window, style).trim_start())?;
    note(&window, board).iter().try_for_each(|note| writeln!(out, "{note}"))
}

/// Applies move `number` and its events to `board`, and writes each pop and what is left.
pub(super) fn write_move(
    out: &mut impl Write,
    number: usize,
    action: Move,
    board: &mut Board,
    events: &[Event],
    style: Style,
) -> fmt::Result {
    action.apply(board);
    let (mut shown, mut round) = (window(board, None, &[]), 0);
    for event in events {
        event.settle(board);
        let Event::Popped { groups, cells } = event else { continue };
        let (cause, action) = match round {
            0 => (format!("{number}. {action} {}", action.in_words()), Some(action)),
            _ => (format!("cascade {round}"), None),
        };
        let panel = Panel { label: format!("{cause}: {cells} cells pop"), board, action, groups };
        (shown, round) = (window(board, action, groups), round + 1);
        writeln!(out, "{}", panel.to_text(&shown, style))?;
        for line in note(&shown, board).into_iter().chain(list_groups(groups, &shown)) {
            writeln!(out, "{line}")?;
        }
    }
    let rest = Panel { label: "leaves".to_owned(), board, action: None, groups: &[] };
    writeln!(out, "{}", rest.to_text(&shown, style))
}
