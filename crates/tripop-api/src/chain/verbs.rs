//! The chain's verbs that answer a level.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tripop::chain::{self, Explanation, Level, Move, Playback, RateOptions, Rating, Solution};
use tripop::{Limits, Status};

use crate::either;
use crate::error::Error;
use crate::values::{Count, Games, MoveList, Seed, Whole};
use crate::verb::{Layout, Lead, Sink, Verb};
use crate::words::{FEW, chance, got_through, spell, write_drawing, write_numbers, write_rated};

/// The par of a chain. `explain`, `moves` and `rate` take the same options.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Solve {
    /// Moves already made, such as 'B@1 W@3': the answer is for the position that they leave
    #[arg(long, value_name = "MOVES")]
    after: Option<MoveList<Move>>,
}

impl Verb for Solve {
    type Level = Level;
    type Found = Solution;
    const LEAD: Lead = Lead::Level;
    const UNKNOWN: &str = r#""par":null,"lower_bound":0"#;

    #[inline]
    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        Ok(match self.after.as_ref().map_or(Ok(&[][..]), MoveList::get)? {
            [] => Cow::Borrowed(level),
            moves => Cow::Owned(level.after(moves, limits)?),
        })
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Solution, Error> {
        Ok(level.solve(limits))
    }

    fn shortfall(solution: &Solution) -> Option<String> {
        let bound = solution.lower_bound.filter(|_| solution.status == Status::Unknown)?;
        let found = match &solution.moves {
            None => "no solution was found".to_owned(),
            Some(moves) => {
                format!("the best solution found takes {}: {}", moves.len(), spell(moves))
            }
        };
        Some(format!("the par is at least {bound}, and {found}"))
    }

    fn layout(&self) -> Layout {
        Layout::Lines(1)
    }

    fn write(solution: &Solution, _: bool, out: &mut Sink) -> io::Result<()> {
        write_numbers(out, [par_or_minus_one(solution.par)])
    }
}

/// A par as a judge expects it: -1 where the board cannot be cleared.
pub fn par_or_minus_one(par: Option<usize>) -> i64 {
    par.map_or(-1, |par| par as i64)
}

/// A best solution of a chain, pop by pop, or why there is none.
pub type Explain = either::Explain<Solve>;

impl Verb for Explain {
    type Level = Level;
    type Found = Explanation;
    const LEAD: Lead = Lead::Own;
    const UNKNOWN: &str = r#""par":null,"lower_bound":0,"opening":[],"steps":[]"#;
    const DRAWS: bool = true;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.solve.start(level, limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Explanation, Error> {
        Ok(level.explain(limits))
    }

    fn shortfall(found: &Explanation) -> Option<String> {
        Solve::shortfall(&found.solution)
    }

    fn shorten(_: &Level, mut found: Explanation, _: usize) -> Option<Explanation> {
        let known = &mut found.solution;
        (known.status, known.lower_bound) =
            (Status::Unknown, known.par.take().or(known.lower_bound).or(Some(0)));
        (known.moves, found.reason, found.opening, found.steps) = Default::default();
        Some(found)
    }

    fn write(found: &Explanation, colored: bool, out: &mut Sink) -> io::Result<()> {
        write_drawing(out, found, colored)
    }

    fn picture(&self, found: &Explanation) -> Option<String> {
        Some(if self.question { found.level.question_svg() } else { found.to_svg() })
    }
}

/// Every distinct move of a chain, and the par left after it.
pub type Moves = either::Moves<Solve>;

impl Verb for Moves {
    type Level = Level;
    type Found = chain::Moves;
    const LEAD: Lead = Lead::Level;
    const UNKNOWN: &str = r#""par":null,"moves":[]"#;
    const NEEDS_LEGEND: bool = true;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.solve.start(level, limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<chain::Moves, Error> {
        Ok(level.moves(self.top.map(Count::get), limits))
    }

    fn shortfall(rated: &chain::Moves) -> Option<String> {
        let best = rated.moves.first().and_then(|best| Some((best.action, best.par_left?)));
        (rated.status == Status::Unknown).then(|| match best {
            Some((action, left)) => {
                format!("the best move so far is {action}, which leaves {left}")
            }
            None => "no winning move was found".into(),
        })
    }

    fn shorten(_: &Level, mut rated: chain::Moves, _: usize) -> Option<chain::Moves> {
        rated.status = Status::Unknown;
        rated.moves.truncate(FEW);
        Some(rated)
    }

    fn layout(&self) -> Layout {
        Layout::of_top(self.top)
    }

    fn write(rated: &chain::Moves, _: bool, out: &mut Sink) -> io::Result<()> {
        write_rated(out, rated.moves.iter().map(|it| (it.action, par_or_minus_one(it.par_left))))
    }
}

/// What some moves do to a chain.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Play {
    /// The moves. On the command line they follow the puzzle.
    #[arg(skip)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub moves: MoveList<Move>,
}

impl Verb for Play {
    type Level = Level;
    type Found = Playback;
    const LEAD: Lead = Lead::Own;
    const UNKNOWN: &str = r#""cleared":false,"opening":[],"steps":[]"#;

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Playback, Error> {
        Ok(level.play(self.moves.get()?, limits)?)
    }

    fn shortfall(played: &Playback) -> Option<String> {
        got_through(played.status(), played.moves_played())
    }

    fn shorten(_: &Level, played: Playback, _: usize) -> Option<Playback> {
        Some(played.cut_short())
    }

    fn write(played: &Playback, colored: bool, out: &mut Sink) -> io::Result<()> {
        write_drawing(out, played, colored)
    }
}

/// How hard a chain is for the casual player.
#[derive(Clone, Debug, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Rate {
    /// How many games to sample, where there are too many positions for exact chances
    #[arg(long, value_name = "N", default_value_t = Self::default().games)]
    games: Games,
    /// The same seed gives the same sample, on every platform
    #[arg(long, value_name = "S", default_value_t = Self::default().seed)]
    seed: Seed,
    #[command(flatten)]
    #[serde(flatten)]
    solve: Solve,
}

impl Default for Rate {
    fn default() -> Self {
        let RateOptions { games, seed, .. } = RateOptions::default();
        Self { games: Whole(games as u64), seed: Whole(seed), solve: Solve::default() }
    }
}

impl Verb for Rate {
    type Level = Level;
    type Found = Rating;
    const LEAD: Lead = Lead::Level;
    const UNKNOWN: &str = r#""par":null,"win_chance":null,"par_chance":null,"exact":false,"first_moves":0,"best_moves":null"#;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.solve.start(level, limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Rating, Error> {
        let mut options = RateOptions::default();
        (options.games, options.seed) = (self.games.get(), self.seed.0);
        Ok(level.rate(&options, limits))
    }

    fn shortfall(&Rating { status, par, win_chance, .. }: &Rating) -> Option<String> {
        (status == Status::Unknown).then(|| match (par, win_chance) {
            (Some(par), Some(win)) => {
                format!("the par is {par}, and the win chance about {}", chance(win))
            }
            (Some(par), None) => format!("the par is {par}"),
            (None, _) => "the par is not known".to_owned(),
        })
    }

    fn layout(&self) -> Layout {
        Layout::Lines(1)
    }

    fn write(it: &Rating, _: bool, out: &mut Sink) -> io::Result<()> {
        let [win, in_par] =
            [(it.win_chance, it.win_error), (it.par_chance, it.par_error)].map(|(share, error)| {
                let error = error.map(|error| format!("+-{}", chance(error)));
                chance(share.unwrap_or_default()) + &error.unwrap_or_default()
            });
        let (par, best, all) =
            (par_or_minus_one(it.par), it.best_moves.unwrap_or(0), it.first_moves);
        let sampled = if it.exact { "" } else { "  (sampled)" };
        writeln!(
            out,
            "par {par}  win_chance {win}  par_chance {in_par}  best_moves {best}/{all}{sampled}"
        )
    }
}
