//! What a solution of a given number of moves can insert, judging by the counts of colors alone.

use crate::Color;
use crate::chain::rules::RUN;
use crate::color::ColorSet;

/// The most balls that a solution inserts.
pub(super) struct Allowance {
    /// The colors of the board and the queue.
    pub colors: ColorSet,
    pub in_all: usize,
    of_color: [u16; Color::COUNT],
    /// Whether the counts let the queue's last ball be the one that clears the board.
    pub last_can_end: bool,
}

impl Allowance {
    /// `None` if no solution has exactly `moves` moves. `queue` holds the balls that so many moves
    /// can reach, which under a swap may be one more than they shoot. `standing` has the colors of the runs that stand.
    pub fn new(
        balls: &[Color],
        standing: ColorSet,
        queue: &[Color],
        moves: usize,
        misses: bool,
    ) -> Option<Self> {
        let (unshot, last) = (queue.len().checked_sub(moves)?, *queue.last()?);
        let (mut placed, mut held) = ([0_u16; Color::COUNT], [0_u16; Color::COUNT]);
        balls.iter().for_each(|ball| placed[ball.index()] += 1);
        queue.iter().for_each(|ball| held[ball.index()] += 1);
        let colors: ColorSet = balls.iter().chain(queue).copied().collect();
        let total = |color: Color| placed[color.index()] + held[color.index()];

        // A standing run can pop with any number of balls.
        let can_pop =
            |color, balls| can_pop(balls) || balls >= RUN as u16 && standing.contains(color);

        let (mut of_color, mut unused) = (held, 0);
        for color in colors.iter() {
            let left =
                (0..=held[color.index()]).find(|left| can_pop(color, total(color) - left))?;
            of_color[color.index()] -= left;
            unused += usize::from(left);
        }
        // Without misses, the only ball that is not inserted is the one that a swap never shoots.
        let adds_up = match (unshot, unused) {
            _ if misses => true,
            (1, 0) => queue.iter().any(|&kept| can_pop(kept, total(kept) - 1)),
            _ => unshot == unused,
        };
        // An insertion pops exactly three, and the other balls of that color must pop too.
        let others = total(last).checked_sub(RUN as u16);
        let last_can_end =
            others.is_some_and(|others| misses || unshot > 0 || can_pop(last, others));
        let in_all = moves.min(queue.len() - unused);
        adds_up.then_some(Self { colors, in_all, of_color, last_can_end })
    }

    pub fn of(&self, color: Color) -> usize {
        self.of_color[color.index()].into()
    }
}

/// Whether so many balls make groups of three and four.
fn can_pop(balls: u16) -> bool {
    !matches!(balls, 1 | 2 | 5)
}
