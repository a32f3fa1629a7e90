//! The moves of a game on a bare board, listed and scored by the kernels.

use std::mem::take;

use crate::grid::fast::cascade::{Cascade, RAN_DRY, SideBySide};
use crate::grid::fast::ranking::{Ranking, Rated};
use crate::grid::fast::{Scan, Scratch, Strip};
use crate::grid::model::{Halt, Position};
use crate::grid::{Game, Move, Score};
use crate::limits::{Meter, Stopped};

/// Lists and plays the moves of one game, on one thread. Its meter keeps all that it allocates.
pub(crate) struct Mover<'a> {
    pub meter: &'a Meter<'a>,
    game: &'a Game,
    cascade: Cascade,
    side_by_side: Option<SideBySide<'a>>,
    scratch: Scratch,
    /// With blanks, the count of removed cells once the board is empty, and the board's colors.
    supply: Option<(u64, u64)>,
}

/// The legal moves of a position, a strip at a time: a large board has too many to list at once.
pub(crate) struct Options {
    pub moves: Vec<Rated<Move>>,
    next_strip: usize,
}

impl Options {
    pub(crate) fn new() -> Self {
        Self { moves: Vec::new(), next_strip: 0 }
    }

    /// Makes ready for another position.
    pub(crate) fn rewind(&mut self) {
        self.moves.clear();
        self.next_strip = 0;
    }
}

impl<'a> Mover<'a> {
    pub(crate) fn new(game: &'a Game, meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        meter.keep(Cascade::bytes(game.board()))?;
        let mut supply = None;
        if !game.cascade.streams.is_endless() {
            let add = |(all, colors), (_, pieces)| (all + u64::from(pieces), colors + 1);
            supply = Some(game.board().census(meter)?.fold((game.removed(), 0), add));
        }
        let (cascade, side_by_side) =
            (game.cascade.clone(), SideBySide::new(game.board(), &game.cascade));
        Ok(Self { meter, game, cascade, side_by_side, scratch: Default::default(), supply })
    }

    /// A copy of the position from which the plan starts.
    pub(crate) fn start(&self) -> Result<Position, Stopped> {
        let bytes = Position::bytes(self.game.board());
        self.meter.keep(bytes)?;
        self.meter.spend(bytes / 2).map(|()| self.game.level.position.clone())
    }

    /// Lists the moves of the next strip that has any, in the order that breaks ties. Says whether
    /// there is such a strip.
    pub(crate) fn list(
        &mut self,
        Position { board, removed, .. }: &Position,
        Options { moves, next_strip }: &mut Options,
    ) -> Result<bool, Stopped> {
        let rules = self.game.level.rules;
        let Some(mut strip) = Strip::of(board, rules, *next_strip) else { return Ok(false) };
        // A cascade leaves no group.
        let scan = match *removed > self.game.removed() {
            true => Scan::without_groups(board, rules),
            false => Scan::new(board, rules, Score::Pieces, self.meter)?,
        };
        self.meter.release(moves.capacity() * size_of::<Rated<Move>>());
        let mut legal = Ranking::within(usize::MAX, self.meter.room()).reusing(take(moves));
        loop {
            scan.rank(strip, &mut legal, &mut self.scratch, self.meter)?;
            legal.check()?;
            *next_strip += 1;
            match Strip::of(board, rules, *next_strip) {
                Some(next) if legal.legal_moves == 0 => strip = next,
                _ => break,
            }
        }
        *moves = legal.into_unsorted();
        self.meter.keep(moves.capacity() * size_of::<Rated<Move>>())?;
        Ok(!moves.is_empty())
    }

    pub(crate) fn play(
        &mut self,
        from: &Position,
        action: Move,
        to: &mut Position,
    ) -> Result<(), Halt> {
        to.copy_from(from);
        self.cascade.play(to, action, self.meter)
    }

    /// Scores the listed moves by the game's count of removed cells after each. A halt leaves only
    /// those that have their score.
    pub(crate) fn weigh(
        &mut self,
        from: &Position,
        Options { moves, .. }: &mut Options,
        draft: &mut Position,
    ) -> Result<(), Halt> {
        if let Some(side_by_side) = &self.side_by_side {
            side_by_side.weigh(from, moves);
        }
        for at in 0..moves.len() {
            if self.side_by_side.is_none() || moves[at].pieces == RAN_DRY {
                self.play(from, moves[at].action, draft).inspect_err(|_| moves.truncate(at))?;
                moves[at].pieces = draft.removed;
            }
        }
        Ok(self.meter.spend(16 * moves.len())?)
    }

    /// A count of removed cells that no play from `position` can pass. It is to be held against
    /// `best`, and takes no trouble where it cannot be as low as that.
    pub(crate) fn ceiling(&self, position: &Position, best: u64) -> Result<u64, Stopped> {
        let Some((all, colors)) = self.supply else { return Ok(u64::MAX) };
        if best + 2 * colors < all {
            return Ok(all);
        }
        let pieces = position.board.census(self.meter)?.map(|(_, pieces)| u64::from(pieces));
        Ok(all - pieces.filter(|&pieces| pieces < 3).sum::<u64>())
    }
}
