//! Whole games of the model players. Users store seeds, so every draw here is fixed for good.

use super::picking::{Picker, Player};
use crate::grid::{Game, Level};
use crate::limits::Meter;
use crate::{Limits, PlayError, Random};

/// Where one level is played again and again, with so many moves.
pub(in crate::grid) struct Table<'a> {
    level: &'a Level,
    depth: usize,
    picker: Picker<'a>,
    limits: &'a Limits,
    meter: &'a Meter<'a>,
}

/// How a game ended.
#[derive(Clone, Copy)]
pub(in crate::grid) struct Outcome {
    /// The cells removed.
    pub score: u64,
    /// The seed of its refill.
    pub refill: u64,
    pub went_dead: bool,
}

impl Table<'_> {
    pub fn with<T>(
        level: &Level,
        depth: usize,
        limits: &Limits,
        work: impl FnOnce(&mut Table) -> Result<T, PlayError>,
    ) -> Result<T, PlayError> {
        let meter = limits.meter();
        // The blind game, the one in play, and the draft of its move.
        meter.keep(3 * Game::bytes_to_move(level.board()))?;
        let blind = Game::start(Level::new(level.board().clone(), level.rules), &meter)?;
        let picker = Picker::new(&blind, &meter)?;
        work(&mut Table { level, depth, picker, limits, meter: &meter })
    }

    /// The games of a seed, lowest score first. Unless one `refill` is given for all, each has its
    /// own, which is the same for every player.
    pub fn series(
        &mut self,
        player: Player,
        (games, seed): (usize, u64),
        refill: Option<u64>,
    ) -> Result<Vec<Outcome>, PlayError> {
        let bytes = games.saturating_mul(2 * size_of::<Outcome>());
        self.meter.keep(bytes)?;
        let play = |number| {
            let mut random = Random::new(seed, number as u64);
            let own = random.below(1 << 31) as u64;
            self.play(player, refill.unwrap_or(own), &mut random)
        };
        let mut outcomes = (0..games).map(play).collect::<Result<Vec<_>, _>>()?;
        outcomes.sort_by_key(|outcome| outcome.score);
        self.meter.release(bytes);
        Ok(outcomes)
    }

    /// A dead board is reshuffled, with the score as the seed. Where that fails the game ends.
    fn play(
        &mut self,
        player: Player,
        refill: u64,
        random: &mut Random,
    ) -> Result<Outcome, PlayError> {
        let level = Level::new(self.level.board().clone(), self.level.rules)
            .with_palette(self.level.palette());
        let (mut game, mut went_dead) = (Game::start(level.with_seed(refill), self.meter)?, false);
        let spend = |work| self.meter.spend(work);
        spend(1000)?;
        while game.moves_made() < self.depth as u64 {
            spend(200 + game.board().bytes().len())?;
            let is_last = game.moves_made() + 1 == self.depth as u64;
            let player = if is_last && player == Player::Careful { Player::Greedy } else { player };
            if let Some(action) = self.picker.pick(player, &game, random)? {
                game.advance(&[action], self.limits)?;
                continue;
            }
            went_dead = true;
            // A reshuffle may take long, and has no meter of its own.
            spend(1 << 20)?;
            if game.reshuffle(game.removed()).is_err() {
                break;
            }
        }
        Ok(Outcome { score: game.removed(), refill, went_dead })
    }
}

/// The game with the lowest score that at least `percent` in a hundred of the sorted `outcomes`
/// do not pass.
pub(in crate::grid) fn percentile(outcomes: &[Outcome], percent: u64) -> Outcome {
    outcomes[(outcomes.len() as u64 * percent).div_ceil(100) as usize - 1]
}
