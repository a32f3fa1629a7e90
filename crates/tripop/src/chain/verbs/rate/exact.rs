//! The casual player's chances, summed over all its games.

use rustc_hash::FxHashMap;

use super::casual::{CasualGame, Habit};
use crate::chain::{Move, Rules};
use crate::color::ColorSet;
use crate::limits::{Meter, Stopped};

/// The sum is given up past this much effort: a unit for each move, and one for each 32 balls.
const EFFORT: usize = 400_000;

/// It is also given up at a game of more moves, which keeps the calls within a small stack.
const LONGEST: usize = 200;

enum Halt {
    TooLarge,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// The chances to clear the board at all and within `par` moves, unless they take too much
/// effort; and the effort. A game is followed for at most `horizon` moves.
pub(super) fn chances(
    start: &CasualGame,
    rules: Rules,
    [par, horizon]: [usize; 2],
    meter: &Meter,
) -> Result<(Option<[f64; 2]>, usize), Stopped> {
    let (colors, room) = (start.hand.colors(), meter.room());
    let (known, spare, key) = Default::default();
    let mut sum = Sum { rules, par, horizon, colors, known, spare, key, effort: 0, meter };
    let chances = sum.from(start);
    meter.release(room - meter.room());
    match chances {
        Ok(chances) => Ok((Some(chances.map(rounded)), sum.effort)),
        Err(Halt::TooLarge) => Ok((None, sum.effort)),
        Err(Halt::Stopped) => Err(Stopped),
    }
}

/// Drops the digits that rounding errors reach, so that three thirds are 1.
fn rounded(chance: f64) -> f64 {
    format!("{chance:.12e}").parse().expect("it was printed from a number")
}

struct Sum<'a> {
    rules: Rules,
    par: usize,
    horizon: usize,
    /// The colors that the hand started with.
    colors: ColorSet,
    known: FxHashMap<Box<[u8]>, [f64; 2]>,
    /// Positions whose buffers can be used again.
    spare: Vec<CasualGame>,
    key: Vec<u8>,
    effort: usize,
    meter: &'a Meter<'a>,
}

impl Sum<'_> {
    fn from(&mut self, position: &CasualGame) -> Result<[f64; 2], Halt> {
        if position.balls.is_empty() {
            return Ok([1.0, f64::from(position.moves <= self.par)]);
        }
        let habit = position.habit(self.rules).filter(|_| position.moves < self.horizon);
        let Some(habit) = habit else { return Ok([0.0; 2]) };
        self.write_key(position);
        if let Some(&chances) = self.known.get(&self.key[..]) {
            return Ok(chances);
        }
        self.meter.keep(self.key.len() + 128)?;
        let key = Box::from(&self.key[..]);
        let chances = self.mean(position, habit)?;
        self.known.insert(key, chances);
        Ok(chances)
    }

    fn mean(&mut self, position: &CasualGame, habit: Habit) -> Result<[f64; 2], Halt> {
        let mut next = self.spare.pop().unwrap_or_else(|| position.clone());
        let (mut sum, mut count, length) = ([0.0; 2], 0.0, position.balls.len());
        let mut add = |action: Move| {
            self.effort += 1 + (length + position.queue.len()) / 32;
            self.meter.spend(50 + 2 * length)?;
            if self.effort > EFFORT || position.moves == LONGEST {
                return Err(Halt::TooLarge);
            }
            next.copy_from(position);
            if next.make(action, self.rules) {
                let [win, in_par] = self.from(&next)?;
                sum = [sum[0] + win, sum[1] + in_par];
            }
            count += 1.0;
            Ok(())
        };
        match habit {
            Habit::Add(colors) => (0..length)
                .filter_map(|index| position.addition(index, colors))
                .try_for_each(add)?,
            Habit::Miss(color) => add(Move::miss(color))?,
            Habit::Scatter(colors) => colors.iter().try_for_each(|color| {
                (0..=length).try_for_each(|index| add(Move::new(color, index)))
            })?,
        }
        self.spare.push(next);
        Ok(sum.map(|sum| sum / count))
    }

    /// Within one level, the moves made and the counts tell the queue too. No count has changed by
    /// more than [`LONGEST`], so its low byte is enough.
    fn write_key(&mut self, position: &CasualGame) {
        self.key.clear();
        self.key.push(position.moves as u8);
        self.key.extend(self.colors.iter().map(|color| position.hand.count(color) as u8));
        self.key.extend(position.balls.iter().map(|ball| ball.index() as u8));
    }
}
