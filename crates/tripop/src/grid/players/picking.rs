//! How each model of a player picks its move.

use serde::{Deserialize, Serialize};

use crate::Random;
use crate::grid::engine::{Mover, Options};
use crate::grid::model::{Halt, Position};
use crate::grid::{Game, Move};
use crate::limits::{Meter, Stopped};

/// A model of a player, and no measurement of people. None sees what will fall in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Player {
    /// Picks evenly among the legal moves.
    Random,
    /// Takes the move that removes the most, with the cascades among the pieces that it sees.
    Greedy,
    /// Takes the first move of the best plan of two on those pieces, and its last move greedily.
    Careful,
}

/// Picks moves in the games of one level.
pub(super) struct Picker<'a> {
    mover: Mover<'a>,
    /// What the player sees now, after one move, and after two.
    positions: [Position; 3],
    /// The moves of the first two.
    lists: [Options; 2],
    legal: Vec<Move>,
}

impl<'a> Picker<'a> {
    /// `blind` is the level's game with blanks for its refill, which is what a player can foresee.
    pub fn new(blind: &'a Game, meter: &'a Meter<'a>) -> Result<Self, Stopped> {
        let mover = Mover::new(blind, meter)?;
        let positions = [mover.start()?, mover.start()?, mover.start()?];
        Ok(Self { mover, positions, lists: [Options::new(), Options::new()], legal: Vec::new() })
    }

    /// The move of `player`, or none on a dead board.
    pub fn pick(
        &mut self,
        player: Player,
        game: &Game,
        random: &mut Random,
    ) -> Result<Option<Move>, Halt> {
        let Self { mover, positions: [now, next, last], lists: [first, second], legal } = self;
        now.board.bytes_mut().copy_from_slice(game.board().bytes());
        now.removed = game.removed();
        // As in a plan, more cells win, then fewer moves, then the first in order.
        let (mut best, mut merit) = (None, (0, false));
        first.rewind();
        legal.clear();
        while mover.list(now, first)? {
            if player == Player::Random {
                first.moves.iter().try_for_each(|rated| mover.meter.push(legal, rated.action))?;
                continue;
            } else if player == Player::Greedy {
                mover.weigh(now, first, next)?;
            }
            for rated in &first.moves {
                let mut found = (rated.pieces, true);
                if player == Player::Careful {
                    mover.play(now, rated.action, next)?;
                    found = (next.removed, true);
                    second.rewind();
                    while mover.list(next, second)? {
                        mover.weigh(next, second, last)?;
                        found = second
                            .moves
                            .iter()
                            .fold(found, |most, it| most.max((it.pieces, false)));
                    }
                }
                if found > merit {
                    (best, merit) = (Some(rated.action), found);
                }
            }
        }
        Ok(best.or_else(|| (!legal.is_empty()).then(|| random.pick(legal))))
    }
}
