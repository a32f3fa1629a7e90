//! The casual player's chances, estimated from seeded games.

use super::casual::{CasualGame, Habit};
use crate::Random;
use crate::chain::{Move, Rules};
use crate::limits::{Meter, Stopped};

/// The shares of `games` that clear the board at all and within `par` moves, and the moves that
/// they took. A game is followed for at most `horizon` moves.
pub(super) fn shares(
    start: &CasualGame,
    rules: Rules,
    [par, horizon]: [usize; 2],
    (games, random): (usize, &mut Random),
    meter: &Meter,
) -> Result<([f64; 2], usize), Stopped> {
    let (mut game, mut wins, mut moves) = (start.clone(), [0; 2], 0_usize);
    for _ in 0..games {
        game.copy_from(start);
        while game.moves < horizon
            && !game.balls.is_empty()
            && let Some(habit) = game.habit(rules)
            && game.make(pick(&game, habit, random), rules)
        {}
        if game.balls.is_empty() {
            wins = [wins[0] + 1, wins[1] + usize::from(game.moves <= par)];
        }
        moves = moves.saturating_add(game.moves);
        meter.spend(50 + 100 * game.moves)?;
    }
    Ok((wins.map(|wins| wins as f64 / games as f64), moves))
}

fn pick(game: &CasualGame, habit: Habit, random: &mut Random) -> Move {
    let length = game.balls.len();
    match habit {
        // Each run has one first ball, so drawing balls until one is such picks evenly among runs.
        Habit::Add(colors) => loop {
            if let Some(action) = game.addition(random.below(length), colors) {
                return action;
            }
        },
        Habit::Miss(color) => Move::miss(color),
        Habit::Scatter(colors) => {
            let color = colors.iter().nth(random.below(colors.iter().count()));
            Move::new(color.expect("the queue has a ball"), random.below(length + 1))
        }
    }
}
