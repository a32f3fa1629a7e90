//! The move to suggest to a player.

use std::cmp::Reverse;

use crate::grid::model::Halt;
use crate::grid::players::engines::{Bare, Engine, Readable};
use crate::grid::{Level, RatedMove, Score};
use crate::{Limits, PlayError, Status};

/// On a board of more cells, only so many moves are tried: those with the most pieces.
const LARGE: (usize, usize) = (4096, 8);

/// The greedy player's move. Of equal ones, that with the most pieces wins, and then the first.
pub(super) fn hint(level: &Level, limits: &Limits) -> Result<Option<RatedMove>, PlayError> {
    fn weigh<E: Engine<Move = crate::grid::Move>>(
        engine: &mut E,
        moves: &[RatedMove],
    ) -> Result<Vec<i64>, Halt> {
        let (state, mut worths) = (engine.start(None)?, Vec::new());
        engine
            .weigh(&state, &Vec::from_iter(moves.iter().map(|it| it.action)), false, &mut worths)
            .map(|()| worths)
    }
    let top = (level.board().bytes().len() > LARGE.0).then_some(LARGE.1);
    let (found, meter) = (level.moves(Score::Pieces, top, limits), &limits.meter());
    let worths = match found.status {
        Status::Unknown => return Err(PlayError::Stopped),
        _ if level.is_bare_game() => {
            weigh(&mut Bare::new(level, &Bare::blind(level, meter)?, meter)?, &found.moves)?
        }
        _ => weigh(&mut *Readable::new(level, meter)?, &found.moves)?,
    };
    Ok(found.moves.into_iter().zip(worths).min_by_key(|it| Reverse(it.1)).map(|it| it.0))
}
