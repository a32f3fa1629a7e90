//! The words that the interval programs share: members, walls and stretches.

/// Where a ball came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::chain::solver) enum Origin {
    Board,
    Hand,
}

/// Which member of its group a ball is, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::chain::solver) enum Ordinal {
    First,
    Second,
    /// A third member with something before it, so that a fourth may follow.
    Third,
    /// A fourth member, or a third that touches the second. No other can follow, since a group of
    /// four pops only when its two halves meet.
    Last,
}

impl Ordinal {
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Last];

    /// The ordinals that another member may follow.
    pub const OPEN: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// The ordinal of the next member, if something lies before it.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// How many more balls the group needs if it stops at this member.
    pub fn missing(self) -> usize {
        [2, 1, 0, 0][self as usize]
    }

    /// At most how many more balls the members before this one need, to pop without it.
    pub fn missing_before(self) -> usize {
        [0, 2, 1, 1][self as usize]
    }
}

/// The board's balls `start..end`, and what is known of the balls on either side while they are
/// cleared: for a table, only their origins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::chain::solver) struct Stretch<Wall = Origin> {
    pub start: usize,
    pub end: usize,
    pub left: Wall,
    pub right: Wall,
}

impl<Wall: Into<Origin>> Stretch<Wall> {
    /// The stretch as a table knows it.
    pub fn origins(self) -> Stretch {
        let Self { start, end, left, right } = self;
        Stretch { start, end, left: left.into(), right: right.into() }
    }
}

impl Stretch {
    /// A whole board of `length` balls. Its ends forbid nothing, as inserted walls do.
    pub fn whole(length: usize) -> Self {
        Self { start: 0, end: length, left: Origin::Hand, right: Origin::Hand }
    }
}
