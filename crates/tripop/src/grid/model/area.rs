//! Rows, columns and rectangles of cells.

use std::ops::Range;

use serde::Serialize;

/// The direction of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// From left to right.
    Row,
    /// From top to bottom.
    Column,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
        }
    }

    pub(crate) fn letter(self) -> &'static str {
        &self.name()[..1]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    /// Some places of one line.
    pub fn in_line(axis: Axis, line: usize, places: Range<usize>) -> Self {
        match axis {
            Axis::Row => Self { rows: line..line + 1, columns: places },
            Axis::Column => Self { rows: places, columns: line..line + 1 },
        }
    }

    pub fn contains(&self, (row, column): &(usize, usize)) -> bool {
        self.rows.contains(row) && self.columns.contains(column)
    }

    /// The part of `other` that lies in it, if there is one.
    pub fn clip(&self, other: Self) -> Option<Self> {
        let both = |a: Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let (rows, columns) = (both(other.rows, &self.rows), both(other.columns, &self.columns));
        (!rows.is_empty() && !columns.is_empty()).then_some(Self { rows, columns })
    }

    /// The row and the column of each cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }

    /// `row 2` and `columns 2 to 4`.
    pub fn in_words(&self) -> [String; 2] {
        [("row", &self.rows), ("column", &self.columns)].map(|(name, span)| match span.len() {
            1 => format!("{name} {}", span.end),
            _ => format!("{name}s {} to {}", span.start + 1, span.end),
        })
    }
}
