//! A level: a board, and all else that decides its game.

use std::collections::BTreeMap;
use std::fmt;

use super::file::Weight;
use super::{Amount, Board, Goal, Goals, Position, Rules, UNDEALT};
use crate::color::ColorSet;
use crate::{Color, Legend};

/// A board, its rules, and all else that decides its game: what falls in, its goals, and how
/// many moves are left. A game in play is a level too.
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
    /// A color that has none has 1.
    pub weights: BTreeMap<Color, Weight>,
    /// What is left of each.
    pub goals: Goals,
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

    /// The moves that it allows in all, those made included.
    pub fn move_limit(&self) -> Option<u64> {
        self.terms().move_limit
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

    /// Each of its goals, with what is left of it.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u32)> {
        self.terms().goals.iter().map(|(&goal, &amount)| match amount {
            Amount::Count(left) => (goal, left),
            Amount::All => (goal, goal.stock(self.board())[0]),
        })
    }

    /// Whether a move has left every goal met. A level with no goals is never won.
    pub fn is_won(&self) -> bool {
        self.moves_made > 0 && self.goals().map(|(_, left)| left).max() == Some(0)
    }

    /// Whether it has any goal.
    pub fn has_goals(&self) -> bool {
        !self.terms().goals.is_empty()
    }

    /// Whether a goal asks for more than there can ever be.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.goals().any(|(goal, left)| match goal {
            Goal::Color(color) => {
                left > 0
                    && goal.stock(self.board())[0] == 0
                    && !self.terms().palette.contains(color)
            }
            Goal::Removed => false,
            _ => left > goal.stock(self.board())[0],
        })
    }

    /// Takes one off a goal, if the level has it.
    pub(crate) fn count(&mut self, done: Goal) {
        if let Some(Amount::Count(left)) =
            self.terms.as_mut().and_then(|terms| terms.goals.get_mut(&done))
        {
            *left = left.saturating_sub(1);
        }
    }

    /// Sets what is left of each goal, in their order.
    pub(crate) fn set_left(&mut self, left: &[u32]) {
        let amounts = self.terms.iter_mut().flat_map(|terms| terms.goals.values_mut());
        amounts.zip(left).for_each(|(amount, &left)| *amount = Amount::Count(left));
    }

    /// Whether the kernels can play it.
    #[inline]
    pub(crate) fn is_bare_game(&self) -> bool {
        self.board().is_bare() && !self.rules.specials
    }

    /// Whether the board has no `?`.
    pub(crate) fn is_dealt(&self) -> bool {
        self.board().is_bare() || !self.board().bytes().contains(&UNDEALT)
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
            weights: BTreeMap::new(),
            goals: Goals::new(),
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
