//! A list of moves played out.

use std::fmt;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::draw::{PLAY_STOPPED, Style, counted};
use crate::grid::draw::{write_move, write_start};
use crate::grid::model::Position;
use crate::grid::{Board, Event, Game, Level, Move};
use crate::{Limits, PlayError, Status};

/// What came of each move of a [`Level::play`].
///
/// It prints as plain text with no newline at the end, and `{:#}` adds a terminal's color codes.
/// Printing and serializing work out each board as they write it, so neither holds more than one.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Written"))]
pub struct Playback {
    level: Level,
    status: Status,
    removed: u64,
    steps: Vec<(Move, Vec<Event>)>,
}

pub(super) fn play(level: &Level, moves: &[Move], limits: &Limits) -> Result<Playback, PlayError> {
    let (board, meter, mut steps, mut removed) = (level.board(), &limits.meter(), Vec::new(), 0);
    let mut play = || {
        // The game's board, and the copy in the result.
        meter.keep(2 * Position::bytes(board) + Game::bytes_to_move(board))?;
        let mut game = Game::start(level.clone(), meter)?;
        for (number, &action) in (1..).zip(moves) {
            let events = game.play_metered(action, meter).map_err(|error| error.of_move(number))?;
            meter.push(&mut steps, (action, events))?;
            removed = game.removed() - level.position.removed;
        }
        Ok(())
    };
    let status = match if moves.is_empty() { Ok(()) } else { play() } {
        Ok(()) => Status::Solved,
        Err(PlayError::Stopped) => Status::Unknown,
        Err(error) => return Err(error),
    };
    Ok(Playback { level: level.clone(), status, removed, steps })
}

impl Playback {
    /// [`Status::Solved`] if every move was played, or [`Status::Unknown`] if a limit came first.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many of the moves it holds.
    pub fn moves_played(&self) -> usize {
        self.steps.len()
    }
}

impl fmt::Display for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (style, mut board) = (Style::of(f), self.level.board().clone());
        self.level.legend().line().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        write_start(f, &board, style)?;
        for (number, (action, events)) in (1..).zip(&self.steps) {
            write_move(f, number, *action, &mut board, events, style)?;
        }
        if self.status == Status::Unknown {
            writeln!(f, "{PLAY_STOPPED}")?;
        }
        let (cells, moves) = (counted(self.removed, "cell"), counted(self.steps.len(), "move"));
        write!(f, "Removed {cells} in {moves}")
    }
}

/// The level as it was given, and what came of each move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Written<'a> {
    #[serde(flatten)]
    level: &'a Level,
    status: Status,
    /// The cells that these moves removed.
    removed: u64,
    #[serde(serialize_with = "steps")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Step>"))]
    steps: &'a Playback,
}

/// A move, and what came of it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Step<'a> {
    #[serde(flatten)]
    action: Move,
    events: &'a [Event],
    /// The board that it leaves.
    board: &'a Board,
}

fn steps<S: Serializer>(
    Playback { level, steps, .. }: &Playback,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (mut board, mut list) =
        (level.board().clone(), serializer.serialize_seq(Some(steps.len()))?);
    for &(action, ref events) in steps {
        action.apply(&mut board);
        events.iter().for_each(|event| event.settle(&mut board));
        list.serialize_element(&Step { action, events, board: &board })?;
    }
    list.end()
}

impl Serialize for Playback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref level, status, removed, .. } = *self;
        Written { level, status, removed, steps: self }.serialize(serializer)
    }
}
