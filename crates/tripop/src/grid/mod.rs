//! The grid: rotate a row or a column to line up the most pieces.
