//! The timed bound: the walled one, with *when* each ball is inserted taken into account.
//!
//! Let each inserted ball own the balls that had already popped between its two neighbors when it
//! came: its *hole*. All else beside it pops after it came, so now every wall forbids its color.
//! A hole was cleared between those neighbors, which then touched. If they have one color and
//! either is one of a pair, they would have popped, so that cannot be. Inserted balls beside a hole
//! may have come before it or after, and `wall` sees to it that the row holds the neighbors it names.
//!
//! This has too many states for a table. It is asked only whether one budget is enough, and looks
//! only where the walled table leaves that open.

mod wall;

use rustc_hash::FxHashMap;

use self::wall::{Need, Offer, TimedGap, TimedWall};
use super::Bound;
use super::stretch::{Ordinal, Origin, Stretch};
use super::walled::Walled;
use crate::Color;
use crate::chain::Stock;
use crate::chain::solver::ledger::Ledger;
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// At this many nested calls, the open questions move from the machine's stack to a list.
const DEEPEST: usize = 64;

/// The member of an open group that is a gap's left wall.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Previous {
    ordinal: Ordinal,
    /// Whether it and the next member are a pair of the board, with nothing ever between them.
    tied: bool,
}

/// A candidate for the next member: the ball `at`, or one inserted before it.
#[derive(Clone, Copy)]
struct TimedMember {
    ordinal: Ordinal,
    color: Color,
    origin: Origin,
    at: usize,
    /// Whether nothing is ever between it and the left wall.
    touching: bool,
    /// Whether the left wall is tied to it.
    tied: bool,
}

type Question<S> = (TimedGap, Option<Previous>, S);

pub(in crate::chain::solver) struct Timed<'a, L: Ledger> {
    balls: &'a [Color],
    hand: &'a Stock,
    ledger: &'a L,
    table: &'a Walled<L>,
    meter: &'a Meter<'a>,
    colors: ColorSet,
    known: FxHashMap<Question<L::Spend>, bool>,
    /// Questions that wait for an answer, each for that of the next.
    waiting: Vec<Question<L::Spend>>,
    depth: usize,
    /// While this is set every question is allowed, which ends every loop, and no answer is kept.
    unwinding: bool,
    stopped: bool,
}

impl<'a, L: Ledger> Timed<'a, L> {
    /// `ledger` must count every color apart, or none.
    pub fn new(
        balls: &'a [Color],
        hand: &'a Stock,
        ledger: &'a L,
        table: &'a Walled<L>,
        meter: &'a Meter<'a>,
    ) -> Self {
        let colors = balls.iter().copied().chain(hand.colors().iter()).collect();
        Self {
            balls,
            hand,
            ledger,
            table,
            meter,
            colors,
            known: FxHashMap::default(),
            waiting: Vec::new(),
            depth: 0,
            unwinding: false,
            stopped: false,
        }
    }

    /// The memory that it and its table take. A growing map holds up to four slots an entry.
    pub fn bytes(&self) -> usize {
        let questions = 4 * self.known.len() + 2 * self.waiting.capacity();
        self.table.bytes() + questions * size_of::<Question<L::Spend>>()
    }

    #[cold]
    fn stop(&mut self) -> Option<()> {
        (self.stopped, self.unwinding) = (true, true);
        Some(())
    }

    /// False is a proof that `moves` moves cannot clear the board.
    pub fn allows(&mut self, moves: usize) -> Result<bool, Stopped> {
        let board = TimedGap {
            start: 0,
            end: self.balls.len(),
            left: TimedWall::EDGE,
            right: TimedWall::EDGE,
        };
        let allowed = self.ledger.budgets(moves).any(|budget| self.answer((board, None, budget)));
        if self.stopped { Err(Stopped) } else { Ok(allowed) }
    }

    /// Answers a question at any depth. Where calls nest too deep, each of them is asked anew from
    /// here, the innermost first, and finds the answers that it waited for among the known ones.
    fn answer(&mut self, question: Question<L::Spend>) -> bool {
        let mut allowed = true;
        self.waiting.push(question);
        while let Some((gap, previous, budget)) = self.waiting.pop().filter(|_| !self.stopped) {
            let outer = self.waiting.len();
            self.unwinding = false;
            allowed = self.extend(gap, previous, budget);
            self.waiting[outer..].reverse();
        }
        allowed
    }

    /// Whether `budget` may clear `gap` with the rest of the open group, or else with a new one.
    fn extend(&mut self, gap: TimedGap, previous: Option<Previous>, budget: L::Spend) -> bool {
        if self.unwinding {
            return true;
        }
        if previous.is_none() && !self.ledger.affords(budget, self.table.clearing(gap.origins())) {
            return false;
        }
        if let Some(&allowed) = self.known.get(&(gap, previous, budget)) {
            return allowed;
        }
        let bytes = self.bytes();
        self.stopped |= self
            .meter
            .spend(L::SLOWNESS * 64 * (gap.end - gap.start + 1))
            .and(self.ledger.check(bytes))
            .and(self.meter.hold(bytes))
            .is_err();
        self.unwinding = self.stopped || self.depth == DEEPEST;
        self.depth += 1;
        let may_end =
            previous.is_some_and(|previous| previous.ordinal.missing() == 0 && !previous.tied);
        let allowed = self.unwinding
            || may_end && (gap.may_be_empty() || self.extend(gap, None, budget))
            || self.candidates(gap, previous).any(|member| self.place(gap, member, budget));
        self.depth -= 1;
        if self.unwinding {
            self.waiting.push((gap, previous, budget));
        } else {
            self.known.insert((gap, previous, budget), allowed);
        }
        allowed || self.unwinding
    }

    fn candidates(
        &self,
        gap: TimedGap,
        previous: Option<Previous>,
    ) -> impl Iterator<Item = TimedMember> + use<'a, L> {
        let (balls, walls) = (self.balls, [gap.left.color, gap.right.color]);
        let (ordinal, colors): (_, ColorSet) = match previous {
            None => (
                Some(Ordinal::First),
                self.colors.iter().filter(|&color| !walls.contains(&Some(color))).collect(),
            ),
            Some(previous) => (previous.ordinal.next(), gap.left.color.into_iter().collect()),
        };
        // The start comes twice: the gap before it is empty, or holds only inserted balls.
        let places =
            [(gap.start, true)].into_iter().chain((gap.start..=gap.end).map(|at| (at, false)));
        places.flat_map(move |(at, touching)| {
            let original = balls[..gap.end].get(at).filter(|&&ball| colors.contains(ball));
            let balls = original.map(|&ball| (ball, Origin::Board)).into_iter();
            balls.chain(colors.iter().map(|color| (color, Origin::Hand))).filter_map(
                move |(color, origin)| {
                    let ordinal = ordinal.map(|ordinal| {
                        if ordinal == Ordinal::Third && touching { Ordinal::Last } else { ordinal }
                    })?;
                    let tied = previous.is_some()
                        && touching
                        && [gap.left.origin, origin] == [Origin::Board; 2];
                    let agrees = previous.is_none_or(|previous| previous.tied == tied);
                    agrees.then_some(TimedMember { ordinal, color, origin, at, touching, tied })
                },
            )
        })
    }

    /// Tries `member` with each split of the budget, and if it is inserted, with each hole.
    fn place(&mut self, gap: TimedGap, member: TimedMember, budget: L::Spend) -> bool {
        let Self { ledger, table, .. } = *self;
        let TimedMember { ordinal, color, origin, at, .. } = member;
        let from =
            |start| table.member(ordinal, color, Stretch { start, left: origin, ..gap.origins() });
        let before = table.clearing(Stretch { end: at, right: origin, ..gap.origins() });
        self.any_split(budget, before, from(at), |this, before, after| {
            if origin == Origin::Board {
                return this.keep(gap, member, [before, after]);
            }
            let pay_ball = |budget| ledger.pay(budget, ledger.price(color, 1)?);
            pay_ball(after).is_some_and(|after| this.insert(gap, member, [before, after]))
                || (at + 1..=gap.end).any(|end| {
                    let (left, right) = (TimedWall::OPEN, TimedWall::OPEN);
                    let hole = TimedGap { start: at, end, left, right };
                    let least = table.clearing(hole.origins());
                    this.any_split(after, least, from(end), |this, within, after| {
                        pay_ball(after).is_some_and(|after| {
                            this.insert_over(gap, member, (hole, within), [before, after])
                        })
                    })
                })
        })
    }

    fn any_split(
        &mut self,
        budget: L::Spend,
        first: &L::Value,
        second: Option<&L::Value>,
        mut allows: impl FnMut(&mut Self, L::Spend, L::Spend) -> bool,
    ) -> bool {
        let Self { ledger, hand, meter, .. } = *self;
        let found = ledger.find_split(hand, meter, budget, first, second, |first, second| {
            allows(self, first, second).then_some(())
        });
        found.unwrap_or_else(|Stopped| self.stop()).is_some()
    }

    /// Tries a member from the board, tied to the next ball or not.
    fn keep(&mut self, gap: TimedGap, member: TimedMember, budgets: [L::Spend; 2]) -> bool {
        let may_tie = self.balls[..gap.end].get(member.at + 1) == Some(&member.color);
        may_tie.then_some(true).into_iter().chain([false]).any(|tied| {
            let walls = [tied, member.tied].map(|tied| TimedWall::board(member.color, tied));
            self.join(gap, member, member.at + 1, walls, tied, budgets)
        })
    }

    /// Tries an inserted member whose hole holds no ball of the board.
    fn insert(&mut self, gap: TimedGap, member: TimedMember, budgets: [L::Spend; 2]) -> bool {
        let (ledger, ball) = (self.ledger, TimedWall::inserted(member.color));
        let join = |this: &mut Self, [left, right]: [Offer; 2], budgets| {
            let wall = |offers, far: Offer| TimedWall { offers, needs: passed_on(far), ..ball };
            this.join(
                gap,
                member,
                member.at,
                [wall(left, right), wall(right, left)],
                false,
                budgets,
            )
        };
        // A hole of inserted balls costs three or more, and any of them may be the neighbor in need.
        let [before, after] = budgets;
        let mut with_hole = self
            .hand
            .colors()
            .iter()
            .filter_map(|color| ledger.pay(after, ledger.price(color, 3)?));
        join(self, [None; 2], budgets)
            && (self.any_offers(member.color, |this, offers| join(this, offers, budgets))
                || with_hole.any(|after| join(self, [None; 2], [before, after])))
    }

    /// Tries an inserted member that owns `hole`, with each pair of neighbors that this may have had.
    fn insert_over(
        &mut self,
        gap: TimedGap,
        member: TimedMember,
        (hole, within): (TimedGap, L::Spend),
        budgets: [L::Spend; 2],
    ) -> bool {
        let (balls, colors, ball) =
            (self.balls, self.hand.colors(), TimedWall::inserted(member.color));
        let join = |this: &mut Self, [left, right]: [TimedWall; 2], offers: [Offer; 2]| {
            let inner = |wall, offer| TimedWall { needs: passed_on(offer), ..wall };
            let hole =
                TimedGap { left: inner(left, offers[0]), right: inner(right, offers[1]), ..hole };
            let walls = [
                TimedWall { offers: offers[0], needs: left.as_neighbor(right), ..ball },
                TimedWall { offers: offers[1], needs: right.as_neighbor(left), ..ball },
            ];
            this.extend(hole, None, within)
                && this.join(gap, member, hole.end, walls, false, budgets)
        };
        let neighbors = |next: Option<&Color>| {
            let original = next.map_or(TimedWall::EDGE, |&color| TimedWall::board(color, false));
            [original].into_iter().chain(colors.iter().map(TimedWall::inserted))
        };
        join(self, [TimedWall::OPEN; 2], [None; 2])
            && neighbors(balls[..hole.start].last()).any(|left| {
                neighbors(balls.get(hole.end)).any(|right| {
                    join(self, [left, right], [None; 2])
                        && self.any_offers(member.color, |this, offers| {
                            join(this, [left, right], offers)
                        })
                })
            })
    }

    /// Tries each need that a ball of `color` can pass on from its left, with each from its right.
    /// To take on all needs and pass none on is easier than any of these, so it is a quick test.
    fn any_offers(&mut self, color: Color, allows: impl Fn(&mut Self, [Offer; 2]) -> bool) -> bool {
        let others = self.hand.colors().without(color);
        let needs =
            || [Need::Nothing, Need::Single].into_iter().chain(others.iter().map(Need::Inserted));
        needs().any(|left| {
            allows(self, [Some(left), None])
                && needs().any(|right| allows(self, [Some(left), Some(right)]))
        })
    }

    /// Checks the gaps on both sides of `member`, after which the board goes on at `resume`.
    fn join(
        &mut self,
        gap: TimedGap,
        member: TimedMember,
        resume: usize,
        [to_left, to_right]: [TimedWall; 2],
        tied: bool,
        [before, after]: [L::Spend; 2],
    ) -> bool {
        let first = TimedGap { end: member.at, right: to_left, ..gap };
        let rest = TimedGap { start: resume, left: to_right, ..gap };
        (!member.touching || first.may_be_empty())
            && self.extend(rest, Some(Previous { ordinal: member.ordinal, tied }), after)
            && (member.touching || self.extend(first, None, before))
    }
}

fn passed_on(offer: Offer) -> Need {
    offer.unwrap_or(Need::Nothing)
}
