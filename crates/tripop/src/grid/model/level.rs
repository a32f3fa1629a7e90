//! A level: a board, and all else that decides its game.

use std::fmt;

use super::{Board, Position, Rules};
use crate::color::ColorSet;
use crate::{Color, Legend};

/// A board, its rules, and all else that decides its game: what falls in, and how many moves are
/// left. A game in play is a level too.
///
/// It prints as its board does. Only its JSON has the rest.
///
/// ```
/// use tripop::Limits;
/// use tripop::grid::{Level, Match, Motion, Rules, Score};
///
/// let level = Level::new("DBAD\nAADA\nDBCA".parse()?, Rules::new(Motion::Swap, Match::Lines));
/// let solution = level.solve(Score::Pieces, &Limits::default());
/// assert_eq!((solution.legal_moves, solution.max_pieces), (3, 4));
/// assert_eq!(solution.best, Some("c3x1".parse()?));
/// # Ok::<(), tripop::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "super::file::Written")
)]
pub struct Level {
    pub(crate) position: Position,
    pub(crate) rules: Rules,
    pub(crate) moves_made: u64,
    /// Boxed, since batches move millions of levels that have none.
    terms: Option<Box<Terms>>,
}

/// What a level has beyond a board and its rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    /// Without one, blanks fall in.
    pub seed: Option<u64>,
    /// If it is empty, the board's colors fall in.
    pub palette: ColorSet,
    /// Counted from the start of the game.
    pub move_limit: Option<u64>,
    pub stars: Option<[u64; 3]>,
    pub legend: Legend,
}

impl Level {
    /// This board under these rules. Blanks fall in, and the moves have no limit.
    #[inline]
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            position: Position { board, drawn: Vec::new(), removed: 0 },
            rules,
            moves_made: 0,
            terms: None,
        }
    }

    /// The same level with a refill from this seed: of its palette, or else of its board's colors.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.change(|terms| terms.seed = Some(seed));
        self
    }

    /// The same level with these colors falling in. If it has no seed, that is now 0.
    #[must_use]
    pub fn with_palette(mut self, palette: impl IntoIterator<Item = Color>) -> Self {
        self.change(|terms| {
            (terms.palette, terms.seed) = (palette.into_iter().collect(), terms.seed.or(Some(0)))
        });
        self
    }

    /// The same level with so many moves left, or with no limit.
    #[must_use]
    pub fn with_moves_left(mut self, moves: Option<u64>) -> Self {
        let limit = moves.map(|moves| self.moves_made.saturating_add(moves));
        self.change(|terms| terms.move_limit = limit);
        self
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of its refill, unless blanks fall in.
    pub fn seed(&self) -> Option<u64> {
        self.terms().seed
    }

    /// The colors that fall in, in sorted order, if it names them.
    pub fn palette(&self) -> impl Iterator<Item = Color> + use<> {
        self.terms().palette.iter()
    }

    /// How many more moves may be made, if there is a limit.
    #[inline]
    pub fn moves_left(&self) -> Option<u64> {
        Some(self.terms.as_ref()?.move_limit?.saturating_sub(self.moves_made))
    }

    /// The scores that earn one, two and three stars, if it has any.
    pub fn stars(&self) -> Option<[u64; 3]> {
        self.terms().stars
    }

    /// The words that its colors had in its input.
    pub fn legend(&self) -> &Legend {
        &self.terms().legend
    }

    /// Whether it is more than a board and its rules.
    pub(crate) fn has_terms(&self) -> bool {
        self.terms.is_some()
    }

    pub(crate) fn terms(&self) -> &Terms {
        static NONE: Terms = Terms {
            seed: None,
            palette: ColorSet::EMPTY,
            move_limit: None,
            stars: None,
            legend: Legend::EMPTY,
        };
        self.terms.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Terms)) {
        let mut terms = self.terms.take().unwrap_or_default();
        change(&mut terms);
        self.terms = Some(terms).filter(|terms| **terms != Terms::default());
    }
}

/// A board under the contest's rules.
impl From<Board> for Level {
    fn from(board: Board) -> Self {
        Self::new(board, Rules::default())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

/// A [`Level`], or a bare [`Board`], which has the contest's rules.
pub trait AsLevel {
    /// The board, and the level if there is more to it.
    fn parts(&self) -> (&Board, Option<&Level>);
}

impl AsLevel for Board {
    fn parts(&self) -> (&Board, Option<&Level>) {
        (self, None)
    }
}

impl AsLevel for Level {
    fn parts(&self) -> (&Board, Option<&Level>) {
        (self.board(), Some(self))
    }
}
