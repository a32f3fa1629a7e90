//! A game in progress.

use std::hash::{Hash, Hasher};

use super::quick::Quick;
use super::reshuffle::reshuffled;
use super::{deal, turn};
use crate::grid::fast::Scan;
use crate::grid::fast::cascade::Cascade;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::survey::survey;
use crate::grid::model::{Amount, Halt, Position, Streams};
use crate::grid::{Board, Event, Level, Move, Score};
use crate::limits::{Meter, Stopped, unlimited};
use crate::sort;
use crate::{Color, Limits, PlayError};

/// A level in play. Hints come from its [`level`](Self::level), and a clone is good for an undo.
///
/// ```
/// use tripop::grid::Game;
///
/// let mut game = Game::new(&"DBAD\nAADA\nDBCA".parse()?);
/// let events = game.play("r1+1".parse()?)?;
/// assert_eq!((game.removed(), events.len()), (3, 3));
/// assert_eq!(game.board().to_string(), "3 4\nDDB.\nAAD.\nDBC.");
/// assert_eq!(Game::load(&game.save())?.level(), game.level());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Game {
    pub(crate) level: Level,
    pub(crate) cascade: Cascade,
    /// Where a move is played out, so that an error changes nothing. It is kept to save allocating.
    draft: Option<Position>,
    quick: Option<Box<Quick>>,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let (level, cascade) = (self.level.clone(), self.cascade.clone());
        Self { level, cascade, draft: None, quick: self.quick.clone() }
    }
}

/// Games are equal if their levels are: they then go on alike.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.level.hash(state);
    }
}

impl From<Level> for Game {
    fn from(level: Level) -> Self {
        let mut game = unlimited(|meter| Self::start(level, meter));
        game.quicken();
        game
    }
}

impl From<Game> for Level {
    fn from(game: Game) -> Self {
        game.level
    }
}

impl Game {
    /// Starts a game, or goes on with a level that is in play. It deals each `?`. Groups on the
    /// board stay there, and nothing falls, until the first move.
    pub fn new(level: &Level) -> Self {
        level.clone().into()
    }

    pub(crate) fn start(mut level: Level, meter: &Meter) -> Result<Self, Stopped> {
        let streams = Streams::new(&level, meter)?;
        if streams.is_endless() {
            // The board may lose a color, and the refill keeps it.
            let palette = streams.choices().iter().filter_map(|&piece| Color::from_ascii(piece));
            level.change(|terms| terms.palette = palette.collect());
        }
        level
            .position
            .drawn
            .resize(if streams.is_endless() { level.board().columns() } else { 0 }, 0);
        if !level.is_bare_game() {
            level.position.board.marks_mut();
            let dealt =
                deal::dealt(level.board(), level.rules, &streams, level.seed().unwrap_or(0));
            dealt.into_iter().for_each(|board| level.position.board = board);
            let goals = sort::tree(level.goals().map(|(goal, left)| (goal, Amount::Count(left))));
            level.change(|terms| terms.goals = goals);
        }
        Ok(Self {
            cascade: Cascade::new(streams, level.rules.matching),
            level,
            draft: None,
            quick: None,
        })
    }

    /// A game of `level`, which is the one that this game starts from but for its seed.
    pub(crate) fn anew(&self, level: Level) -> Self {
        let game = unlimited(|meter| Self::start(level, meter));
        Self { quick: self.quick.as_ref().and_then(|quick| quick.anew(&game.level)), ..game }
    }

    fn quicken(&mut self) {
        self.quick = Quick::new(&self.level, &self.cascade.streams);
    }

    /// Gives `take` each move that the board allows, in any order, even if the game is over.
    #[inline]
    pub(crate) fn each_move(&self, mut take: impl FnMut(Move)) {
        let (board, rules) = (self.board(), self.level.rules);
        if let Some(quick) = &self.quick {
            quick.each_move(take);
        } else if board.is_bare() {
            let mut ranking = Ranking::new(usize::MAX);
            unlimited(|meter| {
                survey(&Scan::new(board, rules, Score::Pieces, meter)?, &mut ranking, meter)
            });
            ranking.into_unsorted().iter().for_each(|rated| take(rated.action));
        } else {
            turn::legal_moves(board, rules).for_each(take);
        }
    }

    /// The moves that may be made now with their pieces, in any order, if bit sets can tell.
    pub(crate) fn quick_scores(&self) -> Option<Vec<(Move, u64)>> {
        let (quick, mut scores) = (self.quick.as_ref()?, Vec::new());
        if self.level.moves_left() != Some(0) && !self.is_won() {
            quick.each_score(|action, pieces| scores.push((action, pieces)));
        }
        Some(scores)
    }

    /// The level as it stands: any verb goes on from its board, its refill and its moves left.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        self.level.board()
    }

    /// The cells removed so far.
    pub fn removed(&self) -> u64 {
        self.level.position.removed
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> u64 {
        self.level.moves_made
    }

    /// Whether a move has left every goal met.
    pub fn is_won(&self) -> bool {
        self.level.is_won()
    }

    /// Whether it has goals, and has not met them by its last move or on a dead board that no
    /// reshuffle revives.
    pub fn is_lost(&self) -> bool {
        let is_stuck = || self.is_dead() && self.clone().rearrange(self.removed()).is_err();
        self.level.has_goals()
            && !self.is_won()
            && (self.level.moves_left() == Some(0) || is_stuck())
    }

    /// Makes a move, runs its cascade, and returns what happened.
    ///
    /// # Errors
    /// If the move is not legal, no move is left, or a seeded cascade passes 1,000 rounds. Nothing
    /// changes then.
    pub fn play(&mut self, action: Move) -> Result<Vec<Event>, PlayError> {
        self.play_metered(action, &Meter::unlimited())
    }

    /// Makes moves in order as [`play`](Self::play) does, but with no events.
    ///
    /// # Errors
    /// As [`play`](Self::play), and an illegal move's error says which it is; or
    /// [`PlayError::Stopped`] if a limit ends a move. The moves before that one stay made.
    pub fn advance(&mut self, moves: &[Move], limits: &Limits) -> Result<(), PlayError> {
        let meter = limits.meter();
        (1..).zip(moves).try_for_each(|(number, &action)| {
            self.advance_one(action, &meter).map_err(|error| error.of_move(number))
        })
    }

    /// Rearranges the pieces so that there is a legal move and no group: on a bare board all of them,
    /// and on a real level the free colored ones that are not special. The same
    /// board and seed give the same result; the score and the refill stay as they are. Its one event
    /// says where the pieces went.
    ///
    /// # Errors
    /// If a fixed amount of work finds no such order. Nothing changes then.
    pub fn reshuffle(&mut self, seed: u64) -> Result<Vec<Event>, PlayError> {
        self.rearrange(seed).map(|before| vec![Event::shuffled(&before, self.board())])
    }

    /// Reshuffles where a game would: if new pieces fall in, the game is neither won nor out of
    /// moves, and the board has no legal move. The seed is the score. It gives no event if there is
    /// no need for that, or no such order.
    pub fn revive(&mut self) -> Vec<Event> {
        let goes_on =
            self.level.seed().is_some() && !self.is_won() && self.level.moves_left() != Some(0);
        let events = (goes_on && self.is_dead()).then(|| self.reshuffle(self.removed()));
        events.and_then(Result::ok).unwrap_or_default()
    }

    fn is_dead(&self) -> bool {
        turn::legal_moves(self.board(), self.level.rules).next().is_none()
    }

    /// A reshuffle with no event. It gives the board as it was.
    pub(crate) fn rearrange(&mut self, seed: u64) -> Result<Board, PlayError> {
        let order = if self.board().is_bare() { reshuffled } else { deal::reshuffled };
        let board = order(self.board(), self.level.rules, seed).ok_or(PlayError::NoReshuffle)?;
        let before = std::mem::replace(&mut self.level.position.board, board);
        self.quicken();
        Ok(before)
    }

    /// The memory that a move on `board` takes, beside its events and the game's own position.
    pub(crate) fn bytes_to_move(board: &Board) -> usize {
        Position::bytes(board) + Cascade::bytes(board)
    }

    /// `meter` keeps the bytes of the events.
    pub(crate) fn play_metered(
        &mut self,
        action: Move,
        meter: &Meter,
    ) -> Result<Vec<Event>, PlayError> {
        self.check(action)?;
        if !self.board().is_bare() {
            return self.play_real(action, meter);
        }
        // A thousand rounds of events on a large board could fill the memory, only to be dropped.
        if self.cascade.streams.is_endless() && self.board().bytes().len() > 1024 {
            self.try_out(|draft, cascade| cascade.play(draft, action, meter))?;
        }
        let mut events = meter.list(10)?;
        events.push(action.event());
        self.try_out(|draft, cascade| cascade.tell(draft, action, &mut events, meter))?;
        self.keep_draft(action).map(|()| events)
    }

    fn play_real(&mut self, action: Move, meter: &Meter) -> Result<Vec<Event>, PlayError> {
        if self.level.is_won() {
            return Err(action.illegal("the level is won"));
        }
        turn::check(self.board(), self.level.rules, action)?;
        let mut draft = self.level.clone();
        let events = turn::play(&mut draft, action, &self.cascade.streams, meter)?;
        self.level = draft;
        self.quicken();
        Ok(events)
    }

    #[inline]
    pub(crate) fn advance_one(&mut self, action: Move, meter: &Meter) -> Result<(), PlayError> {
        self.check(action)?;
        if !self.board().is_bare() {
            if let Some(quick) = self.quick.as_mut().filter(|_| !self.level.is_won()) {
                meter.spend(1000)?;
                if quick.advance(&mut self.level, action)? {
                    if self.level.moves_made.is_multiple_of(Quick::MOVES) {
                        self.quicken();
                    }
                    return Ok(());
                }
            }
            let room = meter.room();
            return self.play_real(action, meter).map(|_| meter.release(room - meter.room()));
        }
        meter.hold(Self::bytes_to_move(self.board()))?;
        if Cascade::is_atomic(self.board()) {
            let before = self.removed();
            self.cascade.play(&mut self.level.position, action, meter)?;
            return self.count(action, self.removed() > before);
        }
        self.try_out(|draft, cascade| cascade.play(draft, action, meter))?;
        self.keep_draft(action)
    }

    #[inline]
    fn check(&self, action: Move) -> Result<(), PlayError> {
        match self.level.moves_left() {
            Some(0) => Err(action.illegal("no move is left")),
            _ => action.check(self.level.rules.motion, self.board()),
        }
    }

    fn try_out(
        &mut self,
        play: impl FnOnce(&mut Position, &mut Cascade) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        if let Some(draft) = &mut self.draft {
            draft.copy_from(&self.level.position);
        }
        play(self.draft.get_or_insert_with(|| self.level.position.clone()), &mut self.cascade)
    }

    fn keep_draft(&mut self, action: Move) -> Result<(), PlayError> {
        let before = self.removed();
        let kept = self.draft.as_mut().filter(|draft| draft.removed > before);
        let is_legal = kept.map(|draft| std::mem::swap(&mut self.level.position, draft)).is_some();
        self.count(action, is_legal)
    }

    #[inline]
    fn count(&mut self, action: Move, is_legal: bool) -> Result<(), PlayError> {
        self.level.moves_made += u64::from(is_legal);
        if is_legal { Ok(()) } else { Err(action.illegal("it leaves no group of three")) }
    }
}
