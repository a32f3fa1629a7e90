//! The grid's verbs that answer a level.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tripop::grid::{self, Explanation, Game, Level, Move, Playback, Score, Solution};
use tripop::{Limits, Status, counted};

use super::start::{After, Refill, check_room};
use crate::either;
use crate::error::Error;
use crate::puzzle::one_of;
use crate::values::{Count, MoveList, Whole};
use crate::verb::{Layout, Lead, Sink, Verb};
use crate::words::{FEW, got_through, spell, write_drawing, write_numbers, write_rated};

/// Groups that are there before any move surprise people who expect them to have popped.
pub(super) const GROUPS: &str =
    "the board starts with groups: they count for each move that leaves them";

/// A grid's number of legal moves, and its best. `moves` and `explain` take the same options.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Solve {
    /// What a move's score counts: with `pieces` a cell where two groups cross counts twice, and with `cells` once
    #[arg(long, value_name = "UNIT", default_value = "pieces", value_parser = one_of::<Score>(&["pieces", "cells"]))]
    score: Score,
    #[command(flatten)]
    #[serde(flatten)]
    after: After,
}

impl Verb for Solve {
    type Level = Level;
    type Found = Solution;
    const LEAD: Lead = Lead::Rules;
    const UNKNOWN: &str = r#""legal_moves":0,"max_pieces":0,"best":null"#;

    #[inline]
    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.after.apply(Cow::Borrowed(level), limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Solution, Error> {
        Ok(level.solve(self.score, limits))
    }

    fn shortfall(found: &Solution) -> Option<String> {
        so_far(found.status, found.legal_moves, found.best.map(|best| (best, found.max_pieces)))
    }

    fn layout(&self) -> Layout {
        Layout::Lines(3)
    }

    fn write(found: &Solution, _: bool, out: &mut Sink) -> io::Result<()> {
        write_numbers(out, [found.legal_moves])?;
        write_numbers(out, [found.max_pieces])?;
        write_numbers(out, contest_move(found.best))
    }

    fn remark(_: &Level, found: &Solution) -> Option<&'static str> {
        found.starts_with_groups.then_some(GROUPS)
    }
}

/// The best move as the contest writes it, `x y z`; `0 0 0` where there is none. Of a swap, z is
/// the first of its two cells.
pub fn contest_move(best: Option<Move>) -> [usize; 3] {
    best.map(Move::parts).map_or([0; 3], |(_, axis, index, z)| [axis as usize + 1, index + 1, z])
}

#[inline]
fn so_far(status: Status, legal_moves: u64, best: Option<(Move, u64)>) -> Option<String> {
    (status == Status::Unknown).then(|| match best {
        None => "no legal move was found so far".into(),
        Some((best, score)) => format!(
            "the legal moves are at least {legal_moves}, and the best so far is {best} with {score}"
        ),
    })
}

/// A grid before and after its best move.
pub type Explain = either::Explain<Solve>;

impl Verb for Explain {
    type Level = Level;
    type Found = Explanation;
    const LEAD: Lead = Lead::Own;
    const UNKNOWN: &str = r#""legal_moves":0,"max_pieces":0,"best":null,"after":null,"groups":[]"#;
    const DRAWS: bool = true;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.solve.start(level, limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Explanation, Error> {
        check_room(level, limits).map(|()| level.explain(self.solve.score, limits))
    }

    fn shortfall(found: &Explanation) -> Option<String> {
        Solve::shortfall(&found.solution)
    }

    fn shorten(_: &Level, mut found: Explanation, _: usize) -> Option<Explanation> {
        (found.solution.status, found.after, found.groups) = (Status::Unknown, None, Vec::new());
        Some(found)
    }

    fn write(found: &Explanation, colored: bool, out: &mut Sink) -> io::Result<()> {
        write_drawing(out, found, colored)
    }

    fn picture(&self, found: &Explanation) -> Option<String> {
        Some(if self.question { found.level.question_svg() } else { found.to_svg() })
    }

    fn remark(level: &Level, found: &Explanation) -> Option<&'static str> {
        Solve::remark(level, &found.solution)
    }
}

/// Every legal move of a grid, and its score.
pub type Moves = either::Moves<Solve>;

impl Verb for Moves {
    type Level = Level;
    type Found = grid::Moves;
    const LEAD: Lead = Lead::Rules;
    const UNKNOWN: &str = r#""legal_moves":0,"moves":[]"#;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.solve.start(level, limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<grid::Moves, Error> {
        Ok(level.moves(self.solve.score, self.top.map(Count::get), limits))
    }

    fn shortfall(rated: &grid::Moves) -> Option<String> {
        so_far(
            rated.status,
            rated.legal_moves,
            rated.moves.first().map(|best| (best.action, best.pieces)),
        )
    }

    fn shorten(_: &Level, mut rated: grid::Moves, _: usize) -> Option<grid::Moves> {
        rated.status = Status::Unknown;
        rated.moves.truncate(FEW);
        Some(rated)
    }

    fn layout(&self) -> Layout {
        Layout::of_top(self.top)
    }

    fn write(rated: &grid::Moves, _: bool, out: &mut Sink) -> io::Result<()> {
        write_rated(out, rated.moves.iter().map(|it| (it.action, it.pieces)))
    }

    fn remark(level: &Level, _: &grid::Moves) -> Option<&'static str> {
        level.has_group().then_some(GROUPS)
    }
}

/// What some moves and their cascades do to a grid.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Play {
    /// The moves. On the command line they follow the file.
    #[arg(skip)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub moves: MoveList<Move>,
    #[command(flatten)]
    #[serde(flatten)]
    refill: Refill,
}

impl Verb for Play {
    type Level = Level;
    type Found = Playback;
    const LEAD: Lead = Lead::Own;
    const UNKNOWN: &str = r#""removed":0,"steps":[]"#;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        self.moves.get()?;
        self.refill.apply(Cow::Borrowed(level), limits)
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<Playback, Error> {
        check_room(level, limits)?;
        Ok(level.play(self.moves.get()?, limits)?)
    }

    fn shortfall(played: &Playback) -> Option<String> {
        got_through(played.status(), played.moves_played())
    }

    fn write(played: &Playback, colored: bool, out: &mut Sink) -> io::Result<()> {
        write_drawing(out, played, colored)
    }

    fn remark(level: &Level, _: &Playback) -> Option<&'static str> {
        level.has_group().then_some(GROUPS)
    }
}

/// The moves that a request has: those that it names, or else those that the level has left.
pub(super) fn depth_of(named: Option<Count>, level: &Level) -> Result<usize, Error> {
    let why =
        "depth is missing, and the level has no move_limit: give the number of moves (--depth)";
    named.or(level.moves_left().map(Whole)).map(Count::get).ok_or_else(|| Error::Type(why.into()))
}

/// The fewest moves that win a level, or with no goals those that remove the most cells.
#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Plan {
    /// The most moves in the sequence [default: those that the level has left]
    #[arg(long, value_name = "D")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    depth: Option<Count>,
    #[command(flatten)]
    #[serde(flatten)]
    after: After,
}

impl Verb for Plan {
    type Level = Level;
    type Found = grid::Plan;
    const LEAD: Lead = Lead::Rules;
    const UNKNOWN: &str = r#""removed":0,"moves":[]"#;

    fn start<'a>(&self, level: &'a Level, limits: &Limits) -> Result<Cow<'a, Level>, Error> {
        let is_replaced = self.depth.is_some() && level.moves_left().is_some();
        self.after.apply(
            if is_replaced {
                Cow::Owned(level.clone().with_moves_left(None))
            } else {
                Cow::Borrowed(level)
            },
            limits,
        )
    }

    fn answer(&self, level: &Level, limits: &Limits) -> Result<grid::Plan, Error> {
        let depth = depth_of(self.depth, level)?;
        check_room(level, limits)?;
        Ok(grid::plan(&Game::new(level), depth, limits)?)
    }

    fn shortfall(plan: &grid::Plan) -> Option<String> {
        let best = || match plan.won {
            Some(true) => format!(
                "the shortest win found takes {}: {}",
                counted(plan.moves.len(), "move"),
                spell(&plan.moves)
            ),
            Some(false) => "no win was found".to_owned(),
            None => format!("the best plan found removes {}: {}", plan.removed, spell(&plan.moves)),
        };
        (plan.status == Status::Unknown).then(best)
    }

    /// The start of a plan is a plan too.
    fn shorten(level: &Level, mut plan: grid::Plan, bytes: usize) -> Option<grid::Plan> {
        const BYTES_A_MOVE: usize = 48;
        if plan.moves.len() > bytes / BYTES_A_MOVE {
            plan.moves.truncate(bytes / BYTES_A_MOVE);
            let mut game = Game::new(level);
            let before = game.removed();
            game.advance(&plan.moves, &Limits::default()).ok()?;
            (plan.status, plan.removed) = (Status::Unknown, game.removed() - before);
            plan.won = plan.won.and(Some(false));
        }
        Some(plan)
    }

    fn layout(&self) -> Layout {
        Layout::Lines(2)
    }

    fn write(plan: &grid::Plan, _: bool, out: &mut Sink) -> io::Result<()> {
        let result = match plan.won {
            Some(true) => format!("wins in {}", counted(plan.moves.len(), "move")),
            Some(false) => "no sequence of moves wins".to_owned(),
            None => plan.removed.to_string(),
        };
        writeln!(out, "{result}\n{}", spell(&plan.moves))
    }

    fn remark(level: &Level, _: &grid::Plan) -> Option<&'static str> {
        level.has_group().then_some(GROUPS)
    }
}
