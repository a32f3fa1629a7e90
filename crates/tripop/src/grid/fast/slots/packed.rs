//! The slots of a long line with no gaps between them. Where a slot is cannot be guessed, so they
//! are packed and sorted by weight with no branch.

use fearless_simd::prelude::*;

use super::aligned::Aligned;
use super::counter::STEP;
use super::line_slots::Slots;

/// A color's plane is its byte modulo this, which tells digits and capitals apart. No color has
/// plane 0.
pub(super) const PLANES: usize = 64;
/// An entry has a slot's weight from this bit up, and below that the offset of its bytes.
const WEIGHT_BIT: u32 = 24;
/// The entries in the widest vector, which may be written past the last.
const SPARE: usize = 16;

#[derive(Debug)]
pub(super) struct Packed {
    entries: Aligned<u32>,
    /// How many are in use: whole vectors, of which the last is filled with zeros.
    count: usize,
    chosen: Vec<u32>,
}

impl Packed {
    pub(super) fn new(places: usize) -> Self {
        let most = 2 * places + SPARE;
        Self { entries: Aligned::new(most), count: 0, chosen: vec![0; most] }
    }

    /// Takes a line's slots. Returns a bit for each plane that they read, and one for each weight.
    #[inline(always)]
    pub(super) fn take<S: Simd>(&mut self, simd: S, slots: &Slots, plane_length: u32) -> [u64; 2] {
        self.count = pack(simd, slots, &mut self.entries).next_multiple_of(SPARE);
        let (mut planes, mut weights) = (0_u64, 0_u32);
        for entry in &mut self.entries[..self.count] {
            let [place @ .., color, weight] = entry.to_ne_bytes();
            let (plane, place) = (u32::from(color) % PLANES as u32, u16::from_ne_bytes(place));
            *entry = u32::from(weight) << WEIGHT_BIT | (plane * plane_length + u32::from(place));
            planes |= 1 << plane;
            weights |= 1 << (weight % 32);
        }
        [planes & !1, u64::from(weights & !1)]
    }

    /// The offsets of the slots of one weight, and enough of plane 0 to make whole steps.
    #[inline(always)]
    pub(super) fn of_weight<S: Simd>(&mut self, simd: S, weight: u8) -> &[u32] {
        let (chosen, mut count) = (&mut self.chosen[..], 0);
        for entries in self.entries[..self.count].chunks_exact(S::u32s::LEN) {
            let entries = S::u32s::from_slice(simd, entries);
            let has_it = (entries >> WEIGHT_BIT).simd_eq(u32::from(weight));
            append::<S>(entries & ((1 << WEIGHT_BIT) - 1), has_it, chosen, &mut count);
        }
        chosen[count..][..STEP].fill(0);
        &chosen[..count.next_multiple_of(STEP)]
    }
}

/// Lists each slot as four bytes: two for its place, its color and its weight. Returns their number.
#[inline(always)]
fn pack<S: Simd>(simd: S, slots: &Slots, list: &mut [u32]) -> usize {
    let (weight_byte, mut count) = (u32::from_ne_bytes([0, 0, 0, u8::MAX]), 0);
    for (colors, weights) in slots.colors.iter().zip(&slots.weights) {
        let mut places = S::u16s::from_fn(simd, |lane| lane as u16);
        for (colors, weights) in
            colors.chunks_exact(S::u8s::LEN).zip(weights.chunks_exact(S::u8s::LEN))
        {
            let (colors, weights) =
                (S::u8s::from_slice(simd, colors), S::u8s::from_slice(simd, weights));
            for pairs in [colors.zip_low(weights), colors.zip_high(weights)] {
                let (low, high) = places.interleave(pairs.bitcast::<S::u16s>());
                for slots in [low.bitcast::<S::u32s>(), high.bitcast::<S::u32s>()] {
                    append::<S>(slots, (slots & weight_byte).simd_ne(0), list, &mut count);
                }
                places += S::u16s::LEN as u16;
            }
        }
    }
    list[count..][..SPARE].fill(0);
    count
}

#[inline(always)]
fn append<S: Simd>(items: S::u32s, wanted: S::mask32s, list: &mut [u32], count: &mut usize) {
    items.compress(wanted).store_slice(&mut list[*count..*count + S::u32s::LEN]);
    *count += wanted.to_bitmask().count_ones() as usize;
}
