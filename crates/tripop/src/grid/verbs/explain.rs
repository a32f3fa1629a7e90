//! The best move, shown on the board before and after it.

use std::fmt;

use serde::Serialize;

use crate::draw::{Style, Svg, counted};
use crate::grid::draw::{self, Panel};
use crate::grid::model::Area;
use crate::grid::{AsLevel, Board, Game, Group, Level, Move, Score, Solution, solve};
use crate::limits::{Meter, Stopped};
use crate::{Limits, Status};

/// What [`explain`] found. It prints as plain text, with no newline at the end, and `{:#}` adds a
/// terminal's color codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The level as it was given, with each `?` dealt.
    #[serde(flatten)]
    pub level: Level,
    /// Its answer.
    #[serde(flatten)]
    pub solution: Solution,
    /// The board after the best move, before anything pops. There is none without such a move, or
    /// where a limit came first. The status is then `unknown`, and keeps the numbers found.
    pub after: Option<Board>,
    /// The groups on that board.
    pub groups: Vec<Group>,
    #[serde(skip)]
    score: Score,
}

/// Solves a board, and shows what its best move does.
///
/// ```
/// use tripop::{Limits, grid};
///
/// let board: grid::Board = "DBAD\nAADA\nDBCA".parse()?;
/// let explanation = grid::explain(&board, grid::Score::Pieces, &Limits::default());
/// assert_eq!(explanation.groups.len(), 2);
/// assert!(explanation.to_string().starts_with("Best move r2+2: 6 pieces"));
/// # Ok::<(), tripop::ParseError>(())
/// ```
pub fn explain(level: &impl AsLevel, score: Score, limits: &Limits) -> Explanation {
    let (mut solution, (board, level)) = (solve(level, score, limits), level.parts());
    let level = level.cloned().unwrap_or_else(|| board.clone().into());
    let level = if level.is_dealt() { level } else { Game::from(level).into() };
    let after = solution.best.map(|best| aftermath(&level, best, &limits.meter())).transpose();
    let (after, groups) =
        after.inspect_err(|_| solution.status = Status::Unknown).unwrap_or(None).unzip();
    Explanation { level, solution, after, groups: groups.unwrap_or_default(), score }
}

/// The board after a move that it has, and its groups, if those fit beside a copy of the board.
fn aftermath(level: &Level, action: Move, meter: &Meter) -> Result<(Board, Vec<Group>), Stopped> {
    meter.keep(2 * level.board().bytes().len())?;
    meter.spend(level.board().bytes().len() / 2)?;
    let mut after = level.board().clone();
    action.apply(&mut after);
    super::groups_of(&after, level.rules, meter).map(|groups| (after, groups))
}

impl Explanation {
    /// The same as a picture: a whole SVG document.
    pub fn to_svg(&self) -> String {
        let (window, headline) = (self.window(), self.headline());
        let mut svg = Svg::default();
        svg.heading(&headline);
        for remark in self.remarks(&window, true) {
            svg.paragraph(&remark);
        }
        draw::side_by_side(&self.panels(), &window, &mut svg);
        for line in draw::list_groups(&self.groups, &window) {
            svg.paragraph(&line);
        }
        svg.finish(&format!("A grid of pieces. {headline}"))
    }

    /// The board after the best move, for paper and with no words.
    pub(super) fn to_printed_svg(&self) -> String {
        let (window, mut svg, panels) = (self.window(), Svg::printed(), self.panels());
        draw::note(&window, self.level.board()).inspect(|note| svg.paragraph(note));
        draw::side_by_side(&panels[panels.len() - 1..], &window, &mut svg);
        svg.finish(&self.headline())
    }

    fn window(&self) -> Area {
        draw::window(self.level.board(), self.solution.best, &self.groups)
    }

    fn headline(&self) -> String {
        let unit = if self.score == Score::Cells { "cell" } else { "piece" };
        let score = counted(self.solution.max_pieces, unit);
        match (self.solution.status, self.solution.best) {
            (Status::Unknown, Some(best)) => format!("Best move unknown; so far {best}: {score}"),
            (Status::Unknown, None) => "Best move unknown".to_owned(),
            (_, Some(best)) => format!("Best move {best}: {score}"),
            (_, None) => "No legal move".to_owned(),
        }
    }

    fn remarks(&self, window: &Area, is_picture: bool) -> Vec<String> {
        let legal = counted(self.solution.legal_moves, "legal move");
        let mut remarks = vec![match (self.solution.status, self.solution.best) {
            (Status::Unknown, _) => {
                format!("A time or memory limit ended the search after {legal}.")
            }
            (_, Some(best)) => {
                format!("It {}. The board has {legal}.", best.in_words())
            }
            _ if self.level.is_won() => "The level is won.".to_owned(),
            _ if self.level.moves_left() == Some(0) => "No move is left.".to_owned(),
            _ => {
                let shape =
                    ["three in a line", "three that touch"][self.level.rules.matching as usize];
                format!("The board is dead: no {} leaves {shape}.", self.level.rules.motion.noun())
            }
        }];
        remarks.extend(
            draw::note(window, self.level.board())
                .into_iter()
                .chain(draw::key(&self.level, is_picture)),
        );
        remarks
    }

    fn panels(&self) -> Vec<Panel<'_>> {
        let action = self.solution.best;
        let panel =
            |label: &str, board, groups| Panel { label: label.into(), board, action, groups };
        match &self.after {
            Some(after) => {
                vec![
                    panel("before", self.level.board(), &[][..]),
                    panel("after", after, &self.groups),
                ]
            }
            None => vec![panel("board", self.level.board(), &[])],
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = self.window();
        let mut lines = vec![self.headline()];
        lines.extend(self.remarks(&window, false));
        lines.extend(self.panels().iter().map(|panel| panel.to_text(&window, Style::of(f))));
        lines.extend(draw::list_groups(&self.groups, &window));
        f.write_str(&lines.join("\n"))
    }
}
