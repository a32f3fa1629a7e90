//! A list of moves played out.

use std::fmt;

use serde::{Serialize, Serializer};

use super::explain::Step;
use crate::chain::draw::Snapshot;
use crate::chain::{Event, Game, Hand, Level, Move};
use crate::draw::{PLAY_STOPPED, Style, counted};
use crate::{Limits, PlayError, Status};

/// What came of each move of a [`Level::play`].
///
/// It prints as plain text with no newline at the end, and `{:#}` adds a terminal's color codes.
/// Printing and serializing work out each step as they write it, so neither holds more than one.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Written"))]
pub struct Playback {
    level: Level,
    status: Status,
    /// All legal, in this order.
    moves: Vec<Move>,
    pub(super) end: Game,
}

pub(super) fn play(level: &Level, moves: &[Move], limits: &Limits) -> Result<Playback, PlayError> {
    let (mut end, meter) = (Game::new(level), limits.meter());
    for (played, &action) in (1..).zip(moves) {
        // Writing a step takes its events and a few copies of its board.
        let balls = end.level.board.0.len();
        let bytes = played * size_of::<Move>() + balls * (8 + size_of::<Event>());
        if meter.hold(bytes).and(meter.spend(100 + balls / 8)).is_err() {
            break;
        }
        end.play(action).map_err(|error| error.of_move(played))?;
    }
    let played = moves[..end.moves_made() as usize].to_vec();
    let status = if played.len() == moves.len() { Status::Solved } else { Status::Unknown };
    Ok(Playback { level: level.clone(), status, moves: played, end })
}

impl Playback {
    /// [`Status::Solved`] if every move was played, or [`Status::Unknown`] if a limit came first.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many of the moves it holds.
    pub fn moves_played(&self) -> usize {
        self.moves.len()
    }

    /// The same as if a limit had come before the first move.
    #[must_use]
    pub fn cut_short(self) -> Self {
        Self { status: Status::Unknown, moves: Vec::new(), end: Game::new(&self.level), ..self }
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        let mut game = Game::new(&self.level);
        self.moves.iter().map(move |&action| Step::replay(&mut game, action))
    }
}

impl fmt::Display for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (style, mut balls) = (Style::of(f), self.level.board.0.clone());
        self.level.legend.line().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        let mut write = |snapshots: Vec<Snapshot>| {
            snapshots.iter().try_for_each(|row| f.write_str(&row.to_line(style)))
        };
        write(Snapshot::of_start(&mut balls, self.end.opening()))?;
        for (number, step) in (1..).zip(self.steps()) {
            write(Snapshot::of_events(number, &mut balls, &step.events))?;
        }
        if self.status == Status::Unknown {
            writeln!(f, "{PLAY_STOPPED}")?;
        }
        let moves = counted(self.moves.len(), "move");
        match self.end.is_cleared() {
            true => write!(f, "Cleared in {moves}"),
            false => write!(f, "Left after {moves}: {}", self.end.level()),
        }
    }
}

/// The level as it was given, and what came of each move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Written<'a> {
    #[serde(flatten)]
    level: &'a Level,
    status: Status,
    /// Whether the moves leave the board empty.
    cleared: bool,
    /// The hand after the last move.
    hand_left: &'a Hand,
    /// The pops before the first move.
    opening: &'a [Event],
    #[serde(serialize_with = "steps")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Step>"))]
    steps: &'a Playback,
}

fn steps<S: Serializer>(playback: &Playback, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(playback.steps())
}

impl Serialize for Playback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref level, status, ref end, .. } = *self;
        let (cleared, hand_left, opening) = (end.is_cleared(), &end.level.hand, end.opening());
        Written { level, status, cleared, hand_left, opening, steps: self }.serialize(serializer)
    }
}
