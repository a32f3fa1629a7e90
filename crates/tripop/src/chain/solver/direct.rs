//! The quick way from the plain bound to a plan, for the nine short boards in ten on which it is
//! enough to complete runs. It takes the first group that fits, and never goes back on a choice.

use super::bounds::plain::Plain;
use super::bounds::stretch::Ordinal;
use super::ledger::Ledger;
use super::replay::{Insertion, Role, place_of};
use crate::Color;

/// Insertions that should clear the board within `budget`, in the order in which groups pop.
pub(super) fn plan<L: Ledger, const BLOCK: usize>(
    balls: &[Color],
    ledger: &L,
    plain: &Plain<L, BLOCK>,
    budget: L::Spend,
) -> Option<Vec<Insertion>> {
    let mut direct = Direct { balls, ledger, plain, plan: Vec::with_capacity(8) };
    direct.clear(0, balls.len(), budget)?;
    Some(direct.plan)
}

struct Direct<'a, L: Ledger, const BLOCK: usize> {
    balls: &'a [Color],
    ledger: &'a L,
    plain: &'a Plain<L, BLOCK>,
    plan: Vec<Insertion>,
}

impl<L: Ledger, const BLOCK: usize> Direct<'_, L, BLOCK> {
    /// Plans to clear the balls `start..end`, whose walls are the balls beside them.
    fn clear(&mut self, start: usize, end: usize, mut budget: L::Spend) -> Option<()> {
        let Self { balls, ledger, plain, .. } = *self;
        let walls = [balls[..start].last(), balls.get(end)];
        let mut firsts = (start..end).filter(|&at| !walls.contains(&Some(&balls[at])));
        let (mut at, before) = firsts
            .find_map(|at| Some((at, self.reach(start, at, Ordinal::First, end, &mut budget)?)))?;
        // In the order of play: both sides, then the inner gaps, the middle one last.
        let mut gaps = [
            (start, at, before),
            Default::default(),
            Default::default(),
            Default::default(),
            Default::default(),
        ];
        let (color, mut ordinal, mut slots) = (balls[at], Ordinal::First, [2, 4, 3].into_iter());
        loop {
            let left =
                ledger.price(color, ordinal.missing()).and_then(|spend| ledger.pay(budget, spend));
            if let Some(left) =
                left.filter(|&left| ledger.affords(left, plain.value(Ordinal::First, at + 1, end)))
            {
                gaps[1] = (at + 1, end, left);
                break;
            }
            let (from, next) = (at + 1, ordinal.next()?);
            let before;
            (at, ordinal, before) =
                (from..end).filter(|&at| balls[at] == color).find_map(|at| {
                    let ordinal =
                        if next == Ordinal::Third && at == from { Ordinal::Last } else { next };
                    Some((at, ordinal, self.reach(from, at, ordinal, end, &mut budget)?))
                })?;
            gaps[slots.next()?] = (from, at, before);
        }
        for &(start, end, budget) in gaps.iter().filter(|(start, end, _)| start < end) {
            self.clear(start, end, budget)?;
        }
        let trigger = Insertion { color, place: place_of(at), role: Role::Trigger };
        self.plan.extend(std::iter::repeat_n(trigger, ordinal.missing()));
        Some(())
    }

    /// Takes from `budget` what clears `start..at`, if enough is left for the ball `at` as a member.
    #[inline(always)]
    fn reach(
        &self,
        start: usize,
        at: usize,
        ordinal: Ordinal,
        end: usize,
        budget: &mut L::Spend,
    ) -> Option<L::Spend> {
        let (ledger, rest) = (self.ledger, self.plain.value(ordinal, at, end));
        if start == at {
            return ledger.affords(*budget, rest).then(L::Spend::default);
        }
        ledger.spends(self.plain.value(Ordinal::First, start, at)).find_map(|spend| {
            *budget = ledger.pay(*budget, spend).filter(|&left| ledger.affords(left, rest))?;
            Some(spend)
        })
    }
}
