//! The sequence of moves that wins soonest, or that removes the most cells. `real` finds it for a
//! real level, and the other files for a bare board.

mod beam;
mod reached;
mod real;
mod search;
mod sequence;
mod team;

use serde::Serialize;

use crate::grid::model::Halt;
use crate::grid::players::engines::{Readable, with_engine};
use crate::grid::{Game, Move};
use crate::limits::Meter;
use crate::{Limits, PlayError, Status};
use real::{Best, Planner};
use sequence::Sequence;

/// What [`plan`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Plan {
    /// `solved`; `impossible` if no sequence within the depth meets the goals; or `unknown`: the plan
    /// is then the best found before the limit.
    pub status: Status,
    /// The cells that these moves remove, cascades included.
    pub removed: u64,
    /// The moves, in order; none on a dead board.
    pub moves: Vec<Move>,
    /// On a level with goals, whether these moves win it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
}

/// Finds the sequence of up to `depth` moves that removes the most cells, from where `game` stands.
/// `depth` takes the place of the level's own limit.
/// Among equal plans the shorter wins, then the first in the order of [`Move`].
///
/// On a level with goals it finds the fewest moves that win with the level's seed instead, or proves
/// that none do. A plan uses no reshuffle.
///
/// Where the proof is out of reach, the time goes into finding a strong plan instead. With the
/// `parallel` feature, a long proof is spread over the current rayon pool, and gives the same plan.
///
/// ```
/// use tripop::Limits;
/// use tripop::grid::{Game, plan};
///
/// let game = Game::new(&"DBAD\nAADA\nDBCA".parse()?);
/// let best = plan(&game, 2, &Limits::default())?;
/// assert_eq!((best.removed, best.moves), (6, vec!["r2+2".parse()?]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a move within that depth starts a seeded cascade that passes 1,000 rounds: it has no score,
/// so no plan can be called the best.
pub fn plan(game: &Game, depth: usize, limits: &Limits) -> Result<Plan, PlayError> {
    if !game.level.is_bare_game() {
        return plan_real(game, depth, limits);
    }
    let mut best = Sequence { removed: game.removed(), moves: Vec::new() };
    let status = match improve(game, depth, &limits.meter(), &mut best) {
        Ok(()) => Status::Solved,
        Err(Halt::Stopped) => Status::Unknown,
        Err(Halt::Endless) => return Err(PlayError::EndlessCascade),
    };

    Ok(Plan { status, removed: best.removed - game.removed(), moves: best.moves, won: None })
}

fn plan_real(game: &Game, depth: usize, limits: &Limits) -> Result<Plan, PlayError> {
    let (level, meter, mut best) = (&game.level, &limits.meter(), Best::default());
    let (has_goals, bytes) = (level.has_goals(), Readable::bytes(level));
    let mut search = || {
        with_engine!(level, meter, |engine| Planner {
            engine,
            meter,
            bytes,
            has_goals,
            best: &mut best
        }
        .run(depth))
    };
    let status = match if level.is_won() || level.is_hopeless() { Ok(()) } else { search() } {
        Err(Halt::Endless) => return Err(PlayError::EndlessCascade),
        Err(Halt::Stopped) => Status::Unknown,
        Ok(()) if has_goals && !best.is_won && !level.is_won() => Status::Impossible,
        Ok(()) => Status::Solved,
    };
    // What it claims is what the readable engine makes of these moves.
    let mut replay = Game::from(level.clone().with_moves_left(None));
    replay.advance(&best.moves, &Limits::default())?;
    assert_eq!(replay.is_won(), best.is_won || level.is_won(), "the engines disagree");
    Ok(Plan {
        status,
        removed: replay.removed() - game.removed(),
        moves: best.moves,
        won: has_goals.then(|| replay.is_won()),
    })
}

/// Improves `best` until it is proved.
fn improve(game: &Game, mut depth: usize, meter: &Meter, best: &mut Sequence) -> Result<(), Halt> {
    if !game.cascade.streams.is_endless() {
        // Without new colors, each move takes at least three of the pieces that are there.
        depth = depth.min(game.board().census(meter)?.map(|(_, n)| n as usize).sum::<usize>() / 3);
    }
    if depth == 0 {
        return Ok(());
    }
    // A search that is cut off has seen only a corner of its tree, so beams come first.
    let tree = if depth > 1 { beam::widen(game, depth, meter, best)? } else { 0.0 };
    // Other threads have meters of their own, which would not know of a stop.
    meter.spend(0)?;
    search::prove(game, depth, tree, meter, best)
}
