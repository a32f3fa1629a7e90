//! Closing in on the par from both sides: bounds from below, replays from above.

use super::Bracket;
use super::grouping::Grouper;
use super::ledger::{Count, Fronts, Ledger, Subsets, WIDEST};
use super::plain::Plain;
use super::replay::replay;
use super::stretch::{Stretch, Table};
use super::timed::Timed;
use super::walled::Walled;
use crate::chain::{Hand, rules};
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};
use crate::{Color, bits};

/// Up to this length a bit set for every stretch is quicker than finding out which ones matter.
const SHORT: usize = 64;

/// Narrows `bracket` as far as the interval programs can, for a board that holds no run.
pub(super) fn narrow(
    balls: &[Color],
    hand: &Hand,
    bracket: &mut Bracket,
    meter: &Meter,
) -> Result<(), Stopped> {
    if balls.is_empty() {
        bracket.offer(Vec::new());
        return Ok(());
    }
    bracket.raise(1);
    bracket.limit_to(most_moves(balls, hand));
    if is_starved(balls, hand) {
        bracket.limit_to(0);
    }
    if bracket.is_closed() {
        return Ok(());
    }
    let mut round =
        Round { balls, hand, meter, bracket, overspent: ColorSet::default(), is_pooled: false };
    if balls.len() <= SHORT
        && let Some(subsets) = Subsets::new(hand)
    {
        return round.run(&subsets, usize::MAX).map(drop);
    }

    // Most colors of a large hand are never short, so count one only when a solution overspends it.
    round.run(&Count::new(hand), usize::MAX)?;
    if round.bracket.is_closed() || hand.is_unlimited() {
        return Ok(());
    }
    if Fronts::<1>::has_room_for(hand) {
        round.run_fronts::<1>()
    } else {
        round.run_fronts::<WIDEST>()
    }
}

/// No par is higher: a limited hand runs out, and an unlimited one can pop each ball with two.
fn most_moves(balls: &[Color], hand: &Hand) -> usize {
    if hand.is_unlimited() {
        2 * balls.len()
    } else {
        hand.colors().iter().map(|color| hand.count(color)).sum()
    }
}

/// Whether a color on the board cannot reach three, even with the hand's help.
#[inline]
fn is_starved(balls: &[Color], hand: &Hand) -> bool {
    // For each count from 1 to 3, the colors of which the board has at least as many.
    let [mut once, mut twice, mut thrice] = [0_u64; 3];
    for ball in balls.iter().map(|ball| 1 << ball.index()) {
        (once, twice, thrice) = (once | ball, twice | once & ball, thrice | twice & ball);
    }
    bits::ones(once & !thrice).any(|index| {
        1 + (twice >> index & 1) as usize + hand.count(Color::from_index(index)) < rules::RUN
    })
}

/// The work on one puzzle with one ledger after another.
struct Round<'a> {
    balls: &'a [Color],
    hand: &'a Hand,
    meter: &'a Meter<'a>,
    bracket: &'a mut Bracket,
    /// The colors of which the last solution took more than the hand holds.
    overspent: ColorSet,
    /// Whether the ledger counts some colors apart and the others together.
    is_pooled: bool,
}

/// How far a table led.
#[derive(PartialEq)]
enum Lead {
    /// It proves that there is no solution up to the aim.
    Nowhere,
    /// No plan that meets it was found.
    Stuck,
    /// A plan that meets it replays, though perhaps with balls that the hand lacks.
    Met,
}

impl Round<'_> {
    /// Counts more and more colors apart, until a solution keeps to the hand in all of them.
    fn run_fronts<const WORDS: usize>(&mut self) -> Result<(), Stopped> {
        let mut fronts = Fronts::<WORDS>::new(self.balls, self.hand, self.meter)?;
        let mut pooled = self.hand.colors();
        while !self.bracket.is_closed() && pooled != ColorSet::default() {
            // With no solution to tell which colors are short, any of them may be.
            let overspent = std::mem::take(&mut self.overspent);
            for color in if overspent == ColorSet::default() { pooled } else { overspent }.iter() {
                fronts.add_field(ColorSet::default().with(color))?;
                pooled = pooled.without(color);
            }
            self.is_pooled = pooled != ColorSet::default();
            // Each ball of room above the bound multiplies the work, so the aim rises one by one.
            while !self.bracket.is_closed() {
                let aim = self.bracket.lower;
                fronts.aim(aim);
                if self.run(&fronts, aim)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Tries the plain bound, the walled one and the timed one, each only if the one before is not
    /// met. `ledger` keeps all solutions of up to `aim` balls, and the result is false if it
    /// proves that there are none.
    fn run<L: Ledger>(&mut self, ledger: &L, aim: usize) -> Result<bool, Stopped> {
        let Self { balls, hand, meter, .. } = *self;
        let patience = 16 + balls.len().pow(2) / 8;
        let mut lead =
            self.follow(ledger, &Plain::new(balls, hand, ledger, meter)?, aim, patience)?;
        if lead == Lead::Stuck {
            let walled = Walled::new(balls, hand, ledger, meter)?;
            let mut timed = Timed::new(balls, hand, ledger, &walled, meter);
            loop {
                lead = self.follow(ledger, &walled, aim, 4096 + 8 * patience)?;
                let lower = self.bracket.lower;
                if lead != Lead::Stuck || self.is_pooled || timed.allows(lower)? {
                    break;
                }
                self.bracket.raise(lower + 1);
            }
        }
        Ok(lead != Lead::Nowhere)
    }

    /// Takes the bound of `table`, and looks for moves that meet it.
    fn follow<L: Ledger>(
        &mut self,
        ledger: &L,
        table: &impl Table<L>,
        aim: usize,
        patience: usize,
    ) -> Result<Lead, Stopped> {
        let Self { balls, hand, meter, .. } = *self;
        let board = Stretch::whole(balls.len());
        let value = table.clearing(board);
        let least = ledger.spends(value).filter_map(|spend| ledger.balls(spend)).min();
        self.bracket.raise(least.unwrap_or(aim.saturating_add(1)));
        if least.is_none() || self.bracket.lower > aim || self.bracket.is_closed() {
            return Ok(Lead::Nowhere);
        }

        let lower = self.bracket.lower;
        let mut grouper = Grouper::new(balls, hand, ledger, table, meter, patience);
        for budget in ledger.budgets(lower).filter(|&budget| ledger.affords(budget, value)) {
            let Some(plan) = grouper.plan(budget)? else { continue };
            let Some(moves) = replay(balls, plan) else { continue };
            let mut left = hand.clone();
            self.overspent = moves
                .iter()
                .map(|action| action.color)
                .filter(|&color| !left.take(color))
                .collect();
            if self.overspent == ColorSet::default() {
                self.bracket.offer(moves);
            }
            return Ok(Lead::Met);
        }
        Ok(Lead::Stuck)
    }
}
