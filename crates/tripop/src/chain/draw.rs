//! Drawing a chain's moves and pops, as text and as a picture.

use std::ops::Range;

use super::{Event, Level, Move};
use crate::Color;
use crate::draw::{Outline, Style, Svg};

/// The balls in one line of a picture.
const LINE: usize = 24;

/// The most balls shown around an insertion or a pop. Without a limit, the drawing of a long chain
/// would grow as the square of its length. An odd number of lines keeps the middle off a line break.
const WINDOW: usize = 3 * LINE;

/// What follows the ball of a miss.
const SHOT_AWAY: &str = "is shot away";

/// One row of a drawing.
pub(super) struct Snapshot {
    label: String,
    kind: Moment,
    balls: Vec<Color>,
    /// Which of `balls` were just inserted, or are about to pop.
    marked: Range<usize>,
    /// What stands before and after the balls: how many are left out, or that there are none.
    asides: [String; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Given,
    /// The board of a question, whose gaps are numbered.
    Asked,
    Insertion,
    Miss,
    Pop,
    Outcome,
}

impl Snapshot {
    pub(super) fn of_hand(level: &Level) -> Self {
        let (hand, label) = (level.hand(), if level.rules.is_ordered() { "queue" } else { "hand" });
        let mut snapshot = Self::whole(label, hand.balls().collect());
        if hand.is_unlimited() {
            snapshot.asides[0] = "unlimited".to_owned();
        }
        snapshot
    }

    pub(super) fn of_question(balls: &[Color]) -> Self {
        Self { kind: Moment::Asked, ..Self::whole("board", balls.to_vec()) }
    }

    /// The board as written, and its starting pops, which are applied to `balls`.
    pub(super) fn of_start(balls: &mut Vec<Color>, opening: &[Event]) -> Vec<Self> {
        let mut snapshots = vec![Self::whole("board", balls.clone())];
        snapshots.extend(Self::of_events(0, balls, opening));
        snapshots
    }

    /// The events of move `number`, which are applied to `balls`, and what their pops leave.
    pub(super) fn of_events(number: usize, balls: &mut Vec<Color>, events: &[Event]) -> Vec<Self> {
        let mut snapshots = Vec::new();
        for event in events {
            match *event {
                Event::Inserted { color, index } => {
                    event.apply(balls);
                    let label = format!("{number}. {}", Move::new(color, index));
                    snapshots.push(Self::around(label, Moment::Insertion, balls, index..index + 1));
                }
                Event::Missed { color } => {
                    let label = format!("{number}. {}", Move::miss(color));
                    snapshots.push(Self::around(label, Moment::Miss, &[color], 0..0));
                }
                Event::Popped { color, index, count } => {
                    let label = format!("pop {count} {color}");
                    snapshots.push(Self::around(label, Moment::Pop, balls, index..index + count));
                    event.apply(balls);
                }
            }
        }
        if let Some(&Event::Popped { index, .. }) = events.last() {
            snapshots.push(Self::around("leaves".to_owned(), Moment::Outcome, balls, index..index));
        }
        snapshots
    }

    fn whole(label: &str, balls: Vec<Color>) -> Self {
        let asides = [if balls.is_empty() { "empty" } else { "" }.to_owned(), String::new()];
        Self { label: label.to_owned(), kind: Moment::Given, balls, marked: 0..0, asides }
    }

    fn around(label: String, kind: Moment, balls: &[Color], marked: Range<usize>) -> Self {
        let length = WINDOW.max(marked.len()).min(balls.len());
        let start = marked.start.saturating_sub((length - marked.len()) / 2);
        let start = start.min(balls.len() - length);
        let mut asides = [start, balls.len() - start - length].map(|hidden| match hidden {
            0 => String::new(),
            _ => format!("{hidden} more"),
        });
        if balls.is_empty() {
            asides[0] = "nothing: cleared".to_owned();
        }
        let marked = marked.start - start..marked.end - start;
        Self { label, kind, balls: balls[start..][..length].to_vec(), marked, asides }
    }

    /// Whether it belongs to the snapshot above.
    fn is_indented(&self) -> bool {
        matches!(self.kind, Moment::Pop | Moment::Outcome)
    }

    pub(super) fn to_line(&self, style: Style) -> String {
        let paint = |balls: &[Color]| -> String {
            balls.iter().map(|&color| style.paint(color, color)).collect()
        };
        let Range { start, end } = self.marked;
        let [left, marked, right] =
            [&self.balls[..start], &self.balls[start..end], &self.balls[end..]].map(paint);
        let balls = match self.kind {
            Moment::Insertion => format!("{left}[{marked}]{right}"),
            Moment::Miss => format!("{right} {SHOT_AWAY}"),
            Moment::Pop => format!("{left}({marked}){right}"),
            Moment::Given | Moment::Asked | Moment::Outcome => left + &right,
        };
        let mut parts = vec![self.asides[0].as_str(), &balls, &self.asides[1]];
        parts.retain(|part| !part.is_empty());
        let label = format!("{}{}", if self.is_indented() { "   " } else { "" }, self.label);
        format!("{label:<11} {}\n", parts.join(" .. "))
    }

    fn draw(&self, svg: &mut Svg) {
        const LEFT: usize = 116;
        let is_wrapped = self.balls.len() > LINE;
        let top =
            svg.bottom() + if self.is_indented() { 4 } else { 10 } + 12 * usize::from(is_wrapped);
        let to_text_line = (Svg::CELL - Svg::LINE) / 2;
        let indent = if self.is_indented() { 20 } else { 0 };
        svg.label((indent, top + to_text_line), &self.label, !self.is_indented());

        let [before, after] = &self.asides;
        let mut y = top;
        if !before.is_empty() {
            let dots = if self.balls.is_empty() { "" } else { " .." };
            svg.label((LEFT + 4, y + to_text_line), &format!("{before}{dots}"), false);
            y += Svg::CELL;
        }
        for (first, line) in (0..).step_by(LINE).zip(self.balls.chunks(LINE)) {
            let place = |index: usize| (LEFT + (index - first) * Svg::CELL, y);
            let marked = self.marked.start.max(first)..self.marked.end.min(first + LINE);
            if !marked.is_empty() && self.kind == Moment::Pop {
                svg.shade(place(marked.start), Outline::Ball, (marked.len(), 1));
            }
            if !marked.is_empty() {
                svg.ring(place(marked.start), Outline::Ball, (marked.len(), 1));
            }
            for (index, &color) in (first..).zip(line) {
                svg.piece(place(index), Outline::Ball, Some(color));
            }
            if self.kind == Moment::Asked {
                y += Svg::LINE;
                (first..=first + line.len()).for_each(|gap| {
                    svg.ruler((LEFT + (gap - first) * Svg::CELL - Svg::CELL / 2, y), gap)
                });
            }
            y += Svg::CELL;
        }
        if self.kind == Moment::Miss {
            svg.label((LEFT + Svg::CELL + 4, top + to_text_line), SHOT_AWAY, false);
        }
        if !after.is_empty() {
            svg.label((LEFT + 4, y), &format!(".. {after}"), false);
        }
    }
}

/// A line for each snapshot.
pub(super) fn text(snapshots: &[Snapshot], style: Style) -> String {
    snapshots.iter().map(|snapshot| snapshot.to_line(style)).collect()
}

/// An SVG document, with the snapshots below what `svg` holds. A screen reader says `title`.
pub(super) fn picture(mut svg: Svg, snapshots: &[Snapshot], title: &str) -> String {
    snapshots.iter().for_each(|snapshot| snapshot.draw(&mut svg));
    svg.finish(title)
}
