//! Walls that know what the holes beside them need.
//!
//! A hole names the neighbor that it had on each side. That need travels outward along the row,
//! past balls that were inserted later and into their holes, until a ball meets it.

use crate::Color;
use crate::chain::solver::bounds::stretch::{Origin, Stretch};

/// What a hole's neighbor has to be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Need {
    Nothing,
    /// The board's next ball, and not tied to the one after it.
    Single,
    Inserted(Color),
}

/// The need that a wall takes on, beyond those that its own color meets. `None` stands for all.
pub(super) type Offer = Option<Need>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TimedWall {
    pub color: Option<Color>,
    pub origin: Origin,
    pub offers: Offer,
    /// What it needs of the ball beside it.
    pub needs: Need,
}

impl TimedWall {
    /// A wall that forbids nothing and meets every need.
    pub const OPEN: Self =
        Self { color: None, origin: Origin::Hand, offers: None, needs: Need::Nothing };

    /// An end of the board.
    pub const EDGE: Self = Self { offers: Some(Need::Nothing), ..Self::OPEN };

    /// A ball of the board, which may be `tied` to the ball on its far side.
    pub fn board(color: Color, tied: bool) -> Self {
        let offers = Some(if tied { Need::Nothing } else { Need::Single });
        Self { color: Some(color), origin: Origin::Board, offers, needs: Need::Nothing }
    }

    /// An inserted ball that may have any neighbor behind it.
    pub fn inserted(color: Color) -> Self {
        Self { color: Some(color), ..Self::OPEN }
    }

    /// What a hole needs of the row outside it, to have had this wall and `opposite`.
    pub fn as_neighbor(self, opposite: Self) -> Need {
        match (self.color, self.origin) {
            (Some(color), Origin::Hand) => Need::Inserted(color),
            (Some(_), Origin::Board) if self.color == opposite.color => Need::Single,
            _ => Need::Nothing,
        }
    }

    fn meets(self, need: Need) -> bool {
        need == Need::Nothing
            || self.offers.is_none_or(|offer| offer == need)
            || self.origin == Origin::Hand && self.color.map(Need::Inserted) == Some(need)
    }
}

impl From<TimedWall> for Origin {
    fn from(wall: TimedWall) -> Self {
        wall.origin
    }
}

pub(super) type TimedGap = Stretch<TimedWall>;

impl TimedGap {
    /// Whether the gap can have nothing in it at any time.
    pub fn may_be_empty(self) -> bool {
        self.start == self.end
            && self.left.meets(self.right.needs)
            && self.right.meets(self.left.needs)
    }
}
