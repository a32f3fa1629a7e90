//! The shapes of a group, as it is read around the ring from one of its members.

/// How the next member is reached.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// It is any later ball of the color.
    Any,
    /// It is one that does not touch this member: they are the middle of a four.
    Apart,
    /// It lies past the board's end, and so is the group's leftmost member.
    Around,
}

/// What is still to come of a group after a member: nothing, or an entry of [`TAILS`].
pub(super) type Tail = Option<usize>;

/// A step, and what comes after it. With `.` for any, `a` for apart and `o` for around:
pub(super) const TAILS: [(Step, Tail); 12] = [
    (Step::Any, None),       //  0  .
    (Step::Apart, None),     //  1  a
    (Step::Any, Some(1)),    //  2  .a
    (Step::Apart, Some(0)),  //  3  a.
    (Step::Any, Some(0)),    //  4  ..
    (Step::Any, Some(3)),    //  5  .a.
    (Step::Around, None),    //  6  o
    (Step::Around, Some(0)), //  7  o.
    (Step::Any, Some(6)),    //  8  .o
    (Step::Around, Some(2)), //  9  o.a
    (Step::Any, Some(7)),    // 10  .o.
    (Step::Apart, Some(8)),  // 11  a.o
];

/// What follows the first member that is read, and the balls that the group takes from the hand.
type Shape = (Tail, i16);

/// The groups of one to four that are read from their leftmost member, and then the others. A four
/// that is read from its third member has its middle behind it, and so no step that is apart.
pub(super) const SHAPES: [Shape; 10] = [
    (None, 2),
    (Some(0), 1),
    (Some(4), 0),
    (Some(5), 0),
    (Some(6), 1),
    (Some(7), 0),
    (Some(8), 0),
    (Some(9), 0),
    (Some(11), 0),
    FROM_THIRD,
];

pub(super) const STRAIGHT_SHAPES: usize = 4;

pub(super) const FROM_THIRD: Shape = (Some(10), 0);
