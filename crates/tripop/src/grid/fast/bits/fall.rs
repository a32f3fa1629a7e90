//! Falls, refills and slides.

use super::{Bits, Set, State};
use crate::grid::Layer;
use crate::grid::model::Streams;

impl Bits {
    #[inline(always)]
    pub(super) fn settle(&self, state: &mut State) {
        let (stride, locks) = (self.stride(), state.piles[Layer::Locks as usize].any);
        let room = self.cells & !state.piles[Layer::Crates as usize].any;
        let mut planes = state.planes;
        loop {
            // All that lies on a vacant cell drops a step. Adding carries through each such stack.
            loop {
                let (free, vacant) = (planes[5] & !locks, room & !planes[5]);
                let through = free | self.gaps;
                let mut moving = (through.wrapping_add(vacant << 1 & through) ^ through) & free;
                if moving == 0 {
                    break;
                }
                let before = planes;
                planes = before.map(
                    #[inline(always)]
                    |plane| plane & !moving,
                );
                for &(cells, step) in &self.leaps {
                    carry(&mut planes, &before, moving & cells, |set| set >> (step & 63));
                    moving &= !cells;
                }
                carry(&mut planes, &before, moving, |set| set >> 1);
            }
            self.refill(state, &mut planes, room);
            let (free, vacant, before) = (planes[5] & !locks, room & !planes[5], planes);
            let (from_right, from_left) =
                (free & vacant << (stride + 1), free & vacant >> (stride - 1));
            if from_right != 0 {
                planes = before.map(
                    #[inline(always)]
                    |plane| plane & !from_right,
                );
                carry(&mut planes, &before, from_right, |set| set >> (stride + 1));
            } else if from_left != 0 {
                planes = before.map(
                    #[inline(always)]
                    |plane| plane & !from_left,
                );
                carry(&mut planes, &before, from_left, |set| set << (stride - 1));
            } else {
                break;
            }
        }
        state.planes = planes;
    }

    /// Fills the vacant cells that are open to the top, each column from the lowest.
    #[inline(always)]
    fn refill(&self, state: &mut State, planes: &mut [Set; 6], room: Set) {
        let vacant = room & !planes[5];
        let (mut open, mut passable) = (vacant & self.inlets, vacant | self.gaps);
        if open == 0 {
            return;
        }
        for step in [1, 2, 4, 8, 16] {
            open |= open >> step & passable;
            passable &= passable >> step;
        }
        open &= vacant;
        planes[5] |= open;
        let Some(key) = state.key else { return };
        // Half a set fits a register.
        for half in [0, 64] {
            let (mut cells, mut new) = ((open >> half) as u64, [0_u64; 3]);
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let column = usize::from(self.places[(half + bit) as usize & 127][1] & 31);
                let turn = self.drawn[column] + u64::from(state.drawn[column]);
                let code = self.code_of(Streams::draw(key, column, turn));
                for (index, new) in new.iter_mut().enumerate() {
                    *new |= u64::from(code >> index & 1) << bit;
                }
                state.drawn[column] += 1;
                cells &= cells - 1;
            }
            for (plane, new) in planes.iter_mut().zip(new) {
                *plane |= Set::from(new) << half;
            }
        }
    }

    /// The color that a draw picks.
    #[inline(always)]
    fn code_of(&self, draw: u32) -> u8 {
        let mut index = usize::from(self.firsts[draw as usize >> 24]);
        while draw > self.bounds[index & 7] {
            index += 1;
        }
        self.codes[index & 7]
    }
}

/// Adds to `planes` the `moving` pieces of those `before`, at their new places.
#[inline(always)]
fn carry(planes: &mut [Set; 6], before: &[Set; 6], moving: Set, shift: impl Fn(Set) -> Set) {
    for (plane, before) in planes.iter_mut().zip(before) {
        *plane |= shift(before & moving);
    }
}
