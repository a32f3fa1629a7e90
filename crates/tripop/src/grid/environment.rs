//! One game after another, as numbers, for a learning agent.

use crate::grid::fast::Scan;
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::survey::survey;
use crate::grid::model::mix;
use crate::grid::{Axis, Game, GenerateOptions, Generator, Move, Rules};
use crate::limits::unlimited;
use crate::{Color, GenerateError, Limits};

/// Episodes of a fixed number of moves, each on a new board with a seeded refill of all its colors.
///
/// Every move that the board has, legal or not, has a number: its place in the order that breaks
/// ties. A dead board is reshuffled. A seed gives the same episodes in every later version.
///
/// ```
/// use tripop::grid::{Environment, GenerateOptions, Rules};
///
/// let mut episode = Environment::new(&GenerateOptions::default(), Rules::default(), 30)?;
/// while !episode.is_over() {
///     let first = episode.mask().iter().position(|&is_legal| is_legal);
///     assert!(episode.step(first.unwrap_or(0)) >= 3);
/// }
/// assert_eq!(episode.game().moves_made(), 30);
/// # Ok::<(), tripop::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Environment {
    options: GenerateOptions,
    depth: u64,
    /// How many episodes its seed has started.
    episodes: u64,
    game: Game,
    mask: Vec<bool>,
    moves_left: u64,
    is_stuck: bool,
    limits: Limits,
}

impl Environment {
    /// Starts the first episode of `options.seed`, with `depth` moves.
    ///
    /// # Errors
    /// If no board that meets the options is found.
    pub fn new(options: &GenerateOptions, rules: Rules, depth: u64) -> Result<Self, GenerateError> {
        let (options, limits) = (options.clone(), Limits::default());
        let game = deal(&options, rules, 0, &limits)?;
        let (episodes, mask, moves_left, is_stuck) = (1, Vec::new(), depth, false);
        let mut first = Self { options, depth, episodes, game, mask, moves_left, is_stuck, limits };
        first.survey();
        Ok(first)
    }

    /// Starts the first episode of `seed`, or else the next of its own.
    ///
    /// # Errors
    /// If no board is found.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<(), GenerateError> {
        if let Some(seed) = seed {
            (self.options.seed, self.episodes) = (seed, 0);
        }
        self.game = deal(&self.options, self.game.level.rules, self.episodes, &self.limits)?;
        (self.episodes, self.moves_left, self.is_stuck) = (self.episodes + 1, self.depth, false);
        self.survey();
        Ok(())
    }

    /// Spends a move, and gives the cells that it removes: none if it is not legal.
    #[inline]
    pub fn step(&mut self, number: usize) -> u64 {
        let (before, was_over) = (self.game.removed(), self.is_over());
        self.moves_left -= u64::from(!was_over);
        if let Some(action) = self.action(number).filter(|_| self.mask[number] && !was_over) {
            self.is_stuck = self.game.advance(&[action], &self.limits).is_err();
            self.survey();
        }
        self.game.removed() - before
    }

    /// The move of this number, if the board has so many.
    #[inline]
    pub fn action(&self, number: usize) -> Option<Move> {
        let (rows, columns) = self.game.board().shape(Axis::Row);
        let (axis, number, each) = match number.checked_sub(rows * (columns - 1)) {
            _ if number >= self.mask.len() => return None,
            None => (Axis::Row, number, columns - 1),
            Some(number) => (Axis::Column, number, rows - 1),
        };
        let (line, place) = (number / each, number % each);
        Some(Move::numbered(self.game.level.rules.motion, axis, line, place + 1))
    }

    /// For each number, whether that move is legal.
    pub fn mask(&self) -> &[bool] {
        &self.mask
    }

    /// The cells, row by row, each as its color's place in [`Self::palette`].
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = u8> {
        self.game.board().bytes().iter().map(|&piece| Color::PLACES[usize::from(piece)])
    }

    /// The colors in play.
    pub fn palette(&self) -> impl Iterator<Item = Color> {
        Color::palette().take(self.options.colors)
    }

    /// The episode's game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that the episode still has.
    pub fn moves_left(&self) -> u64 {
        self.moves_left
    }

    /// Whether it has ended early: no reshuffle was found, or a cascade did not end.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// Whether it is stuck or has no move left. A step then changes nothing.
    pub fn is_over(&self) -> bool {
        self.is_stuck || self.moves_left == 0
    }

    #[inline]
    fn survey(&mut self) {
        while !self.fill_mask() && !self.is_stuck {
            self.is_stuck = self.game.reshuffle(self.game.removed()).is_err();
        }
    }

    /// Says whether any move is legal.
    fn fill_mask(&mut self) -> bool {
        let (board, mut ranking) = (self.game.board(), Ranking::new(usize::MAX));
        let (rows, columns) = board.shape(Axis::Row);
        self.mask.clear();
        self.mask.resize(Move::count(rows, columns), false);
        unlimited(|meter| {
            survey(&Scan::without_groups(board, self.game.level.rules), &mut ranking, meter)
        });
        let legal = ranking.into_unsorted();
        for (_, axis, line, number) in legal.iter().map(|rated| rated.action.parts()) {
            let first = match (axis, line) {
                (Axis::Row, row) => row * (columns - 1),
                (Axis::Column, column) => rows * (columns - 1) + column * (rows - 1),
            };
            self.mask[first + number - 1] = true;
        }
        !legal.is_empty()
    }
}

/// The game that starts an episode.
fn deal(
    options: &GenerateOptions,
    rules: Rules,
    episode: u64,
    limits: &Limits,
) -> Result<Game, GenerateError> {
    let seed = mix(mix(options.seed).wrapping_add(episode));
    let level =
        Generator::new(&GenerateOptions { seed, ..options.clone() }, rules, limits)?.make()?;
    Ok(level.with_seed(seed).with_palette(Color::palette().take(options.colors)).into())
}
