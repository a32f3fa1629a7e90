//! What a search or a model player needs of a game: its legal moves, making one, and how it stands.
//! Three engines offer that: the kernels for bare boards, bit sets, and the readable one for the rest.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::grid::engine::{Mover, Options, deal, reshuffle, turn};
use crate::grid::fast::bits::{self, Bits};
use crate::grid::fast::cascade::Cascade;
use crate::grid::fast::ranking::Rated;
use crate::grid::model::{Halt, Position, Streams};
use crate::grid::{Game, Goal, Level, Move, Special};
use crate::limits::{Meter, Stopped};

/// What one hit on the way to a goal is worth. A removed piece is worth 1, and so only breaks ties.
pub(crate) const HIT: i64 = 1 << 14;

/// What a won game is worth.
pub(crate) const WON: i64 = 1 << 50;

pub(crate) trait Engine {
    type State: Clone + Hash;
    type Move: Copy;

    /// The level as it stands; or with a seed, a game of it with another deal and refill.
    fn start(&mut self, seed: Option<u64>) -> Result<Self::State, Stopped>;
    /// Puts the legal moves in `moves`, whether or not the game is won.
    fn list(&mut self, state: &Self::State, moves: &mut Vec<Self::Move>) -> Result<(), Stopped>;
    fn make(&mut self, state: &mut Self::State, action: Self::Move) -> Result<(), Halt>;
    /// Lets the pieces of another seed fall in from now on.
    fn guess(&self, state: &mut Self::State, seed: u64);
    /// Adds to `worths` that of each move, as far as a player sees: with blanks falling in.
    /// Specials in stock count if it `saves` them.
    fn weigh(
        &mut self,
        state: &Self::State,
        moves: &[Self::Move],
        saves: bool,
        worths: &mut Vec<i64>,
    ) -> Result<(), Halt>;
    /// Says whether it found an order with a legal move.
    fn reshuffle(&mut self, state: &mut Self::State) -> Result<bool, Stopped>;
    fn removed(&self, state: &Self::State) -> u64;
    /// What is left of each goal.
    fn left(&self, state: &Self::State) -> impl Iterator<Item = u32>;
    /// The cells that have something of an unmet goal, colors and counts of pieces aside.
    fn undone(&self, state: &Self::State) -> Vec<usize>;

    /// How good the game is for the level's aim: its goals, or else its score.
    fn worth(&self, state: &Self::State, saves: bool) -> i64;
    fn name(&self, action: Self::Move) -> Move;

    fn is_won(&self, state: &Self::State) -> bool {
        self.left(state).max() == Some(0)
    }

    fn hash(state: &Self::State) -> u64 {
        FxBuildHasher.hash_one(state)
    }
}

/// Does some work with the best engine for a level.
macro_rules! with_engine {
    ($level:expr, $meter:expr, |$engine:ident| $work:expr) => {{
        use crate::grid::players::engines::{Bare, Fast, Readable};
        let (level, meter): (&crate::grid::Level, _) = ($level, $meter);
        if level.is_bare_game() {
            let blind = Bare::blind(level, meter)?;
            let $engine = &mut Bare::new(level, &blind, meter)?;
            $work
        } else {
            match Fast::new(Readable::new(level, meter)?) {
                Ok(mut fast) => {
                    let $engine = &mut *fast;
                    $work
                }
                Err(mut readable) => {
                    let $engine = &mut *readable;
                    $work
                }
            }
        }
    }};
}
pub(crate) use with_engine;

/// The worth of a game with so much `work` left, if it has goals, and so many specials in stock.
#[inline]
fn worth(work: Option<i64>, removed: u64, stock: impl FnOnce() -> Option<[u32; 2]>) -> i64 {
    let hits = |[lines, rainbows]: [u32; 2]| i64::from(3 * lines + 7 * rainbows);
    match work {
        Some(0) => WON,
        Some(work) => removed as i64 - work * (HIT / 16) + stock().map_or(0, hits) * (HIT / 2),
        None => removed as i64 + 2 * stock().map_or(0, hits),
    }
}

pub(crate) struct Readable<'a> {
    level: &'a Level,
    /// The level's own game.
    game: Game,
    meter: &'a Meter<'a>,
}

impl<'a> Readable<'a> {
    pub fn new(level: &'a Level, meter: &'a Meter<'a>) -> Result<Box<Self>, Stopped> {
        meter.keep(8 * Self::bytes(level))?;
        Ok(Box::new(Self { level, game: Game::start(level.clone(), meter)?, meter }))
    }

    /// The memory of one state.
    pub fn bytes(level: &Level) -> usize {
        1024 + 8 * level.board().bytes().len()
    }
}

impl Engine for Readable<'_> {
    type State = (Level, Streams);
    type Move = Move;

    fn start(&mut self, seed: Option<u64>) -> Result<Self::State, Stopped> {
        self.meter.spend(150 * self.level.board().bytes().len())?;
        let fresh = seed
            .map(|seed| Game::start(self.level.clone().with_seed(seed), self.meter))
            .transpose()?;
        let Game { level, cascade, .. } = fresh.unwrap_or_else(|| self.game.clone());
        Ok((level, cascade.streams))
    }

    fn list(&mut self, (level, _): &Self::State, moves: &mut Vec<Move>) -> Result<(), Stopped> {
        moves.clear();
        self.meter.spend(200 * level.board().bytes().len())?;
        turn::legal_moves(level.board(), level.rules)
            .try_for_each(|action| self.meter.spend(2000).map(|()| moves.push(action)))
    }

    fn make(&mut self, (level, streams): &mut Self::State, action: Move) -> Result<(), Halt> {
        let room = self.meter.room();
        let made = turn::play(level, action, streams, self.meter).map(drop);
        self.meter.release(room - self.meter.room());
        made
    }

    fn guess(&self, (_, streams): &mut Self::State, seed: u64) {
        streams.reseed(seed);
    }

    fn weigh(
        &mut self,
        (level, _): &Self::State,
        moves: &[Move],
        saves: bool,
        worths: &mut Vec<i64>,
    ) -> Result<(), Halt> {
        moves.iter().try_for_each(|&action| {
            let mut blind = (level.clone(), Streams::blanks());
            self.make(&mut blind, action).map(|()| worths.push(self.worth(&blind, saves)))
        })
    }

    fn reshuffle(&mut self, (level, _): &mut Self::State) -> Result<bool, Stopped> {
        self.meter.spend(1 << 17)?;
        let board = deal::reshuffled(level.board(), level.rules, level.position.removed);
        Ok(board.map(|board| level.position.board = board).is_some())
    }

    fn removed(&self, (level, _): &Self::State) -> u64 {
        level.position.removed
    }

    fn left(&self, (level, _): &Self::State) -> impl Iterator<Item = u32> {
        level.goals().map(|(_, left)| left)
    }

    fn undone(&self, (level, _): &Self::State) -> Vec<usize> {
        let is_due = |&(goal, left): &(Goal, u32)| {
            left > 0 && !matches!(goal, Goal::Color(_) | Goal::Removed)
        };
        let (board, due) = (level.board(), Vec::from_iter(level.goals().filter(is_due)));
        board.cells().filter(|&at| due.iter().any(|(goal, _)| goal.hits(board, at) > 0)).collect()
    }

    fn worth(&self, (level, _): &Self::State, saves: bool) -> i64 {
        let board = level.board();
        let work = level
            .goals()
            .map(|(goal, left)| Goal::work(left, goal.stock(board)))
            .reduce(|a, b| a + b);
        let count = |is_rainbow| {
            board
                .cells()
                .filter_map(|at| board.marks(at).special)
                .filter(|&it| (it == Special::Rainbow) == is_rainbow)
                .count() as u32
        };
        worth(work, level.position.removed, || saves.then(|| [false, true].map(count)))
    }

    fn name(&self, action: Move) -> Move {
        action
    }
}

/// Bit sets for the moves. Deals and reshuffles are rare, and are left to the readable engine.
pub(crate) struct Fast<'a> {
    bits: Bits,
    readable: Readable<'a>,
    goals: usize,
    /// Whether each game starts from the same board.
    is_dealt: bool,
}

impl<'a> Fast<'a> {
    pub fn new(readable: Box<Readable<'a>>) -> Result<Box<Self>, Box<Readable<'a>>> {
        let Readable { level, game, meter } = &*readable;
        // A level whose refill is blanks gets its board's colors in a playtest.
        let streams = Streams::new(&game.level.clone().with_seed(0), meter).ok();
        match streams.and_then(|streams| Bits::new(&game.level, &streams)) {
            Some(bits) => Ok(Box::new(Self {
                bits,
                goals: level.goals().count(),
                is_dealt: level.is_dealt(),
                readable: *readable,
            })),
            None => Err(readable),
        }
    }

    #[cfg(test)]
    pub fn board(&self, state: &bits::State) -> crate::grid::Board {
        let mut board = self.readable.game.board().clone();
        self.bits.show(state, None, &mut board);
        board
    }
}

impl Engine for Fast<'_> {
    type State = bits::State;
    type Move = bits::Swap;

    fn start(&mut self, seed: Option<u64>) -> Result<bits::State, Stopped> {
        let dealt = seed
            .filter(|_| !self.is_dealt)
            .map(|seed| self.readable.start(Some(seed)))
            .transpose()?;
        let level = dealt.as_ref().map_or(&self.readable.game.level, |dealt| &dealt.0);
        Ok(self.bits.state(
            level,
            seed.or(level.seed()).filter(|_| self.bits.is_endless()).map(Streams::key),
        ))
    }

    #[inline]
    fn list(&mut self, state: &bits::State, moves: &mut Vec<bits::Swap>) -> Result<(), Stopped> {
        self.bits.list(state, moves);
        Ok(())
    }

    #[inline]
    fn make(&mut self, state: &mut bits::State, action: bits::Swap) -> Result<(), Halt> {
        let before = state.removed;
        self.bits.make(state, action)?;
        Ok(self.readable.meter.spend(200 + 30 * (state.removed - before) as usize)?)
    }

    fn guess(&self, state: &mut bits::State, seed: u64) {
        state.key = state.key.map(|_| Streams::key(seed));
    }

    fn weigh(
        &mut self,
        state: &bits::State,
        moves: &[bits::Swap],
        saves: bool,
        worths: &mut Vec<i64>,
    ) -> Result<(), Halt> {
        for &action in moves {
            let mut blind = state.clone();
            blind.key = None;
            self.bits.make(&mut blind, action)?;
            worths.push(self.worth(&blind, saves));
        }
        Ok(self.readable.meter.spend(200 * moves.len())?)
    }

    fn reshuffle(&mut self, state: &mut bits::State) -> Result<bool, Stopped> {
        self.readable.meter.spend(1 << 17)?;
        let mut board = self.readable.game.board().clone();
        self.bits.show(state, None, &mut board);
        let board = deal::reshuffled(&board, self.readable.level.rules, state.removed);
        Ok(board.map(|board| self.bits.lay(&board, state)).is_some())
    }

    fn removed(&self, state: &bits::State) -> u64 {
        state.removed
    }

    fn left(&self, state: &bits::State) -> impl Iterator<Item = u32> {
        state.left[..self.goals].iter().copied()
    }

    fn undone(&self, state: &bits::State) -> Vec<usize> {
        let columns = self.readable.level.board().columns();
        self.bits.undone(state).map(|[row, column]| row * columns + column).collect()
    }

    #[inline]
    fn worth(&self, state: &bits::State, saves: bool) -> i64 {
        worth((self.goals > 0).then(|| self.bits.work(state)), state.removed, || {
            saves.then(|| state.stock())
        })
    }

    fn name(&self, action: bits::Swap) -> Move {
        self.bits.name(action)
    }
}

/// A bare board, whose aim is the score.
pub(crate) struct Bare<'a> {
    level: &'a Level,
    /// It plays with blanks, and `cascade` with the level's colors.
    mover: Mover<'a>,
    cascade: Cascade,
    options: Options,
    /// What a player sees, and room for a move on that.
    seen: [Position; 2],
}

impl<'a> Bare<'a> {
    /// The level's game with blanks for its refill.
    pub fn blind(level: &Level, meter: &Meter) -> Result<Game, Stopped> {
        meter.keep(4 * Game::bytes_to_move(level.board()))?;
        Game::start(Level::new(level.board().clone(), level.rules), meter)
    }

    pub fn new(level: &'a Level, blind: &'a Game, meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        let (mover, streams) =
            (Mover::new(blind, meter)?, Streams::new(&level.clone().with_seed(0), meter)?);
        let (cascade, seen) =
            (Cascade::new(streams, level.rules.matching), [mover.start()?, mover.start()?]);
        Ok(Self { level, mover, cascade, options: Options::new(), seen })
    }
}

impl Engine for Bare<'_> {
    /// With the seed of its refill.
    type State = (Position, u64);
    type Move = Move;

    fn start(&mut self, seed: Option<u64>) -> Result<Self::State, Stopped> {
        let board = self.level.board().clone();
        self.mover.meter.spend(1000 + board.bytes().len())?;
        Ok((Position { drawn: vec![0; board.columns()], board, removed: 0 }, seed.unwrap_or(0)))
    }

    fn list(&mut self, (position, _): &Self::State, moves: &mut Vec<Move>) -> Result<(), Stopped> {
        moves.clear();
        self.options.rewind();
        while self.mover.list(position, &mut self.options)? {
            self.mover
                .meter
                .hold(4 * size_of::<Rated<Move>>() * (moves.len() + self.options.moves.len()))?;
            moves.extend(self.options.moves.iter().map(|rated| rated.action));
        }
        self.mover.meter.spend(200 + position.board.bytes().len())
    }

    fn make(&mut self, (position, seed): &mut Self::State, action: Move) -> Result<(), Halt> {
        self.cascade.streams.reseed(*seed);
        self.cascade.play(position, action, self.mover.meter)
    }

    fn guess(&self, state: &mut Self::State, seed: u64) {
        state.1 = seed;
    }

    fn weigh(
        &mut self,
        (position, _): &Self::State,
        moves: &[Move],
        _: bool,
        worths: &mut Vec<i64>,
    ) -> Result<(), Halt> {
        let [seen, draft] = &mut self.seen;
        seen.board.bytes_mut().copy_from_slice(position.board.bytes());
        seen.removed = position.removed;
        for part in moves.chunks(32.max(self.options.moves.capacity())) {
            self.options.rewind();
            self.options.moves.extend(part.iter().map(|&action| Rated { action, pieces: 0 }));
            self.mover.weigh(seen, &mut self.options, draft)?;
            worths.extend(self.options.moves.iter().map(|rated| rated.pieces as i64));
        }
        Ok(())
    }

    fn reshuffle(&mut self, (position, _): &mut Self::State) -> Result<bool, Stopped> {
        // It may take long, and has no meter of its own.
        self.mover.meter.spend(1 << 20)?;
        let board = reshuffle::reshuffled(&position.board, self.level.rules, position.removed);
        Ok(board.map(|board| position.board = board).is_some())
    }

    fn removed(&self, (position, _): &Self::State) -> u64 {
        position.removed
    }

    fn left(&self, _: &Self::State) -> impl Iterator<Item = u32> {
        std::iter::empty()
    }

    fn undone(&self, _: &Self::State) -> Vec<usize> {
        Vec::new()
    }

    fn worth(&self, (position, _): &Self::State, _: bool) -> i64 {
        position.removed as i64
    }

    fn name(&self, action: Move) -> Move {
        action
    }
}
