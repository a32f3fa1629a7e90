//! Adds up the slots of a long line: each bit of a vector is a turn.
//!
//! The turns are cut into eight *parts* of whole vectors. Each color gets a *plane*, whose byte `x`
//! says for all parts at once whether the ring has that color `x` places past the part's start:
//!
//! ```text
//! ring     |   part 0   |   part 1   |  ...  |   part 7   |  and round again
//! byte x        ^            ^                    ^
//!             bit 7        bit 6                bit 0
//! ```
//!
//! Turn `t` fills a slot at place `p` if the ring has its color at `p + t`. So the bytes from `p` on,
//! as many as a part is long, answer that for every turn, and no bit is ever shifted into line.

use fearless_simd::prelude::*;

use super::aligned::Aligned;
use super::counter::{CAPACITY, count_bits};
use super::line_slots::Slots;
use super::packed::{PLANES, Packed};
use crate::bits::ones;
use crate::grid::fast::lanes::Lanes;

/// The parts in a plane: eight in which a slot's bytes can start, and one in which they only end.
const PARTS: usize = 9;

/// The buffers for lines of one length.
#[derive(Debug)]
pub(super) struct Planes {
    /// Each is [`PARTS`] parts long.
    planes: Aligned<u8>,
    packed: Packed,
}

impl Planes {
    /// For this many turns: a multiple of the bits in a vector.
    pub(super) fn new(turns: usize) -> Self {
        Self { planes: Aligned::new(PLANES * PARTS * turns / 8), packed: Packed::new(turns) }
    }

    /// Adds to the sum of each turn the weights of the slots that it fills.
    #[inline(always)]
    pub(super) fn add_slots<S: Simd>(
        &mut self,
        simd: S,
        ring: &[u8],
        slots: &Slots,
        sums: &mut [u16],
    ) {
        let (planes, part) = (&mut self.planes[..], sums.len() / 8);
        let plane_length = PARTS * part;
        let [wanted, weights] = self.packed.take(simd, slots, plane_length as u32);
        for plane in ones(wanted) {
            let color = if plane < 32 { plane + PLANES } else { plane } as u8;
            draw_plane(simd, ring, color, &mut planes[plane * plane_length..][..plane_length]);
        }
        for weight in ones(weights).map(|weight| weight as u8) {
            for batch in self.packed.of_weight(simd, weight).chunks(CAPACITY) {
                for turn in (0..part).step_by(S::u8s::LEN) {
                    let counts = count_bits(simd, &planes[turn..], batch);
                    for (bit, counts) in counts.into_iter().enumerate() {
                        add_counts::<S>(counts, weight, &mut sums[(7 - bit) * part + turn..]);
                    }
                }
            }
        }
    }
}

/// Each part of a plane is the one before it, moved up a bit, with the ring's next matches below.
#[inline(always)]
fn draw_plane<S: Simd>(simd: S, ring: &[u8], color: u8, plane: &mut [u8]) {
    // Where LLVM sees the 1, it takes two instructions to add it.
    let (part, one) = (plane.len() / PARTS, S::u8s::splat(simd, std::hint::black_box(1)));
    for start in (0..part).step_by(S::u8s::LEN) {
        let mut bits = S::u8s::splat(simd, 0);
        for index in 0..7 + PARTS {
            let matches = S::u8s::load(simd, ring, index * part + start).simd_eq(color);
            bits = matches.select(bits + bits + one, bits + bits);
            // Before the eighth, some bits are still missing.
            if let Some(index) = index.checked_sub(7) {
                bits.store(plane, index * part + start);
            }
        }
    }
}

#[inline(always)]
fn add_counts<S: Simd>(counts: S::u8s, weight: u8, sums: &mut [u16]) {
    let (simd, counts) = (counts.token(), counts.widen());
    let (low, high) = sums[..S::u8s::LEN].split_at_mut(S::u16s::LEN);
    (S::u16s::from_slice(simd, low) + counts.0 * u16::from(weight)).store_slice(low);
    (S::u16s::from_slice(simd, high) + counts.1 * u16::from(weight)).store_slice(high);
}
