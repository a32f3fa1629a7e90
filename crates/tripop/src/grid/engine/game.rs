//! A game in progress.

use super::reshuffle::reshuffled;
use super::{deal, turn};
use crate::grid::fast::cascade::{Cascade, events};
use crate::grid::model::{Amount, Halt, Position, Streams};
use crate::grid::{Board, Event, Level, Move};
use crate::limits::{Meter, Stopped, unlimited};
use crate::{Color, Limits, ParseError, PlayError};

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
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { level: self.level.clone(), cascade: self.cascade.clone(), draft: None }
    }
}

impl From<Level> for Game {
    fn from(level: Level) -> Self {
        unlimited(|meter| Self::start(level, meter))
    }
}

impl Level {
    /// Makes sure that its `?` can be dealt. A level that was read can be, until its palette changes.
    ///
    /// # Errors
    /// If no deal is found. A game would then keep the `?`, as pieces that never match.
    pub fn check_deal(&self) -> Result<(), ParseError> {
        let Some(at) =
            self.board().bytes().iter().position(|&it| it == b'?').filter(|_| !self.is_dealt())
        else {
            return Ok(());
        };
        let streams = unlimited(|meter| Streams::new(self, meter));
        let group = super::groups::of(self.board(), self.rules.matching).pop();
        let ([row, column], why) = match group.as_ref().and_then(|group| group.cells().next()) {
            Some(cell) => (cell.into(), "the pieces that are given make a group here".to_owned()),
            None if !streams.is_endless() => {
                (self.board().place(at), "there is no color: give a palette".to_owned())
            }
            None if deal::dealt(self.board(), self.rules, &streams, 0).is_some() => return Ok(()),
            None => (
                self.board().place(at),
                "none was found with no group and a legal move: change the palette or the board"
                    .to_owned(),
            ),
        };
        Err(ParseError::new(
            1,
            1,
            format!(
                "board, row {}, column {}: no deal can be made for ?, since {why}",
                row + 1,
                column + 1
            ),
        ))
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
            let goals = level.goals().map(|(goal, left)| (goal, Amount::Count(left))).collect();
            level.change(|terms| terms.goals = goals);
        }
        Ok(Self { cascade: Cascade::new(streams, level.rules.matching), level, draft: None })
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
        let is_dead = || turn::legal_moves(self.board(), self.level.rules).next().is_none();
        let is_stuck = || is_dead() && self.clone().reshuffle(self.removed()).is_err();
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
    /// board and seed give the same result; the score and the refill stay as they are.
    ///
    /// # Errors
    /// If a fixed amount of work finds no such order. Nothing changes then.
    pub fn reshuffle(&mut self, seed: u64) -> Result<(), PlayError> {
        let order = if self.board().is_bare() { reshuffled } else { deal::reshuffled };
        let board = order(self.board(), self.level.rules, seed);
        self.level.position.board = board.ok_or(PlayError::NoReshuffle)?;
        Ok(())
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
        let (mut events, matching) = (meter.list(10)?, self.level.rules.matching);
        events.push(action.event());
        self.try_out(|draft, cascade| {
            action.apply(&mut draft.board);
            events::cascade(draft, matching, &cascade.streams, &mut events, meter)
        })?;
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
        Ok(events)
    }

    #[inline]
    fn advance_one(&mut self, action: Move, meter: &Meter) -> Result<(), PlayError> {
        self.check(action)?;
        if !self.board().is_bare() {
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
