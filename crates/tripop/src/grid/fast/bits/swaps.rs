//! The legal swaps.

use super::{Bits, Set, State, bits};

/// The lower bit of a swap, plus 128 if the other is above it and not to its right.
#[derive(Clone, Copy)]
pub(crate) struct Swap(u8);

impl Swap {
    #[inline(always)]
    pub(super) fn bit(self) -> u32 {
        u32::from(self.0 & 127)
    }

    #[inline(always)]
    pub(super) fn is_upright(self) -> bool {
        self.0 >= 128
    }
}

/// Where a swap of a piece and the one `d` bits higher makes a line, if `b` is a step across. Each set
/// tells whether two pieces are alike: `d` apart, `2d`, `b`, `d + b`, and `d - b`.
#[inline(always)]
fn lining([d, b]: [u32; 2], [next, far, across, plus, minus]: [Set; 5]) -> Set {
    let (from_plus, from_minus) = (minus >> b, plus << b);
    let forth = far & next >> d >> d
        | plus & (minus | across >> d >> b)
        | minus & if 2 * b >= d { across << (2 * b - d) } else { across >> (d - 2 * b) };
    let back = far << d & next << d << d
        | from_plus & (from_minus | across >> b)
        | from_minus & across << b << b;
    forth | back
}

impl Bits {
    #[inline(always)]
    pub(super) fn list_swaps(&self, state: &State, moves: &mut Vec<Swap>) {
        let (right, free) = (self.stride(), state.free());
        let (up, beside) = (state.alike(1), state.alike(right));
        let (rising, falling) = (state.alike(right + 1), state.alike(right - 1));
        let upright =
            lining([1, right], [up, state.alike(2), beside, rising, falling << (right - 1)]);
        let level = lining([right, 1], [beside, state.alike(2 * right), up, rising, falling]);

        let (specials, rainbows, colored) = (state.specials(), state.rainbows(), state.colored());
        let is_calm = state.is_calm || up & up >> 1 | beside & beside >> right == 0;
        moves.clear();
        for (step, lining, flag) in [(right, level, 0), (1, upright, 128)] {
            let combos = specials & specials >> step
                | rainbows & colored >> step
                | colored & rainbows >> step;
            let (movable, swap) = (free & free >> step, |bit: u32| Swap(bit as u8 | flag));
            if is_calm {
                bits((lining | combos) & movable).for_each(|bit| moves.push(swap(bit)));
            } else {
                moves.extend(bits(movable).map(swap).filter(|&swap| {
                    combos >> swap.bit() & 1 == 1 || self.leaves_group(state, swap)
                }));
            }
        }
    }

    #[cold]
    fn leaves_group(&self, state: &State, swap: Swap) -> bool {
        let mut after = state.clone();
        self.exchange(&mut after, swap);
        [1, self.stride()]
            .into_iter()
            .any(|step| after.alike(step) & after.alike(step) >> step != 0)
    }

    /// Exchanges the two pieces, and gives their cells.
    #[inline(always)]
    pub(super) fn exchange(&self, state: &mut State, swap: Swap) -> Set {
        let low: Set = 1 << swap.bit();
        let both = low | low << (if swap.is_upright() { 1 } else { self.stride() } & 63);
        for plane in &mut state.planes[..5] {
            let bits = *plane & both;
            *plane ^= if bits == 0 || bits == both { 0 } else { both };
        }
        both
    }
}
