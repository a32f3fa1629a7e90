//! How the mechanics of a real level look. Each has a shape or a sign of its own, and needs no color.

use std::fmt::{self, Write};

use super::{Panel, list_groups, note, window};
use crate::draw::{Outline, Style, Svg, counted};
use crate::grid::model::{CARGO, EMPTY, GAP, RAINBOW, ROCK, WALL};
use crate::grid::{Board, Event, Layer, Level, Move, Special};

/// The sign of each layer in text, before its count.
const SIGNS: [char; 3] = ['=', '&', ':'];

/// A cell as text: its character, its special, its layers, and `v` for an exit that cargo needs.
pub(super) fn token(board: &Board, at: usize) -> String {
    let marks = board.marks(at);
    let piece = Some(char::from(board.bytes()[at])).filter(|_| board.depth(Layer::Crates, at) == 0);
    let layers = SIGNS
        .into_iter()
        .zip(marks.layers)
        .filter(|it| it.1 > 0)
        .flat_map(|(sign, depth)| [sign, char::from(b'0' + depth)]);
    piece
        .into_iter()
        .chain(marks.special.and_then(Special::symbol))
        .chain(layers)
        .chain(shows_exit(board, at).then_some('v'))
        .collect()
}

fn shows_exit(board: &Board, at: usize) -> bool {
    board.marks(at).is_exit && board.bytes().contains(&CARGO)
}

/// Lines that say what a level asks, and what its signs mean in text or in a picture.
pub(crate) fn key(level: &Level, is_picture: bool) -> Vec<String> {
    const MEANINGS: [(char, &str, &str, &str); 13] = [
        ('#', "#", "a dark square", "a wall"),
        ('~', "~", "a missing square", "a gap that pieces fall through"),
        ('_', "_", "a bare square", "an empty cell"),
        ('%', "%", "a gray lump", "a rock"),
        ('@', "@", "a box with an arrow", "cargo"),
        ('v', "v", "a wedge below", "an exit"),
        ('*', "*", "a star", "a rainbow"),
        ('-', "-", "bars above and below", "a piece that clears its row"),
        ('|', "|", "bars at the sides", "a piece that clears its column"),
        ('o', "o", "a ring", "a bomb"),
        ('=', "=2", "a crossed box", "a crate and its layers"),
        ('&', "&2", "a padlock", "a lock and its layers"),
        (':', ":2", "a dashed frame", "ice and its layers"),
    ];
    let (board, mut lines) = (level.board(), Vec::from_iter(level.legend().line()));
    let signs: String =
        board.cells().filter(|_| !board.is_bare()).map(|at| token(board, at)).collect();
    let used = MEANINGS
        .iter()
        .filter(|it| signs.contains(it.0) || level.rules.specials && "*-|o".contains(it.0));
    let used: Vec<_> = used
        .map(|(_, sign, look, meaning)| {
            format!("{} is {meaning}", if is_picture { look } else { sign })
        })
        .collect();
    lines.extend((!used.is_empty()).then(|| format!("Key: {}.", used.join("; "))));
    lines.extend(level.has_goals().then(|| {
        let limit = level
            .moves_left()
            .map_or(String::new(), |moves| format!(", in {}", counted(moves, "move")));
        format!("Goals: {}{limit}.", goals(level.goals()))
    }));
    lines
}

pub(crate) fn goals(goals: impl Iterator<Item = (impl fmt::Display, u32)>) -> String {
    goals.map(|(goal, left)| format!("{goal} {left}")).collect::<Vec<_>>().join(", ")
}

/// Draws a cell of a real level, with its corner at `corner`.
pub(super) fn cell(board: &Board, at: usize, corner: (usize, usize), svg: &mut Svg) {
    let (marks, piece) = (board.marks(at), board.bytes()[at]);
    let [crates, locks, ice] = marks.layers;
    match piece {
        GAP => return,
        WALL => return svg.mark(corner, "h34v34h-34z", r##"fill="#4a5162""##),
        _ if ice > 0 => svg.mark(
            corner,
            "m1.5 1.5h31v31h-31z",
            r##"fill="#8fd3f4" fill-opacity=".5" stroke-width="1.5" stroke-dasharray="4 2""##,
        ),
        _ => svg.mark(corner, "h34v34h-34z", r##"fill="none" stroke-opacity=".2""##),
    }
    match piece {
        EMPTY if crates > 0 => svg.mark(
            corner,
            "m4 4h26v26h-26zl26 26m0-26l-26 26",
            r##"fill="#d9a866" stroke-width="1.5""##,
        ),
        EMPTY => {}
        ROCK => svg.mark(
            corner,
            "m5 24l2-12l9-7l10 4l4 11l-5 9h-14zm11-19l-1 9l7 5l8 1m-8-1l-4 10",
            r##"fill="#b4b8c2""##,
        ),
        CARGO => svg.mark(
            corner,
            "m6 6h22v22h-22zm9 4v8h-4l6 7l6-7h-4v-8z",
            r##"fill="#fff3c4" stroke-width="1.5""##,
        ),
        RAINBOW => svg.mark(
            corner,
            "m17 3l4 10h11l-9 7l4 11l-10-7l-10 7l4-11l-9-7h11z",
            r##"fill="#f7c8ff" stroke-width="1.5""##,
        ),
        _ => svg.piece(corner, Outline::Tile, board.color(at)),
    }
    let look = r##"fill="#ffffff""##;
    match marks.special {
        Some(Special::Row) => svg.mark(corner, "m3 5h28v4h-28zm0 20h28v4h-28z", look),
        Some(Special::Column) => svg.mark(corner, "m5 3h4v28h-4zm20 0h4v28h-4z", look),
        Some(Special::Bomb) => svg.mark(
            corner,
            "m3 17a14 14 0 0 0 28 0a14 14 0 0 0-28 0zm4 0a10 10 0 0 1 20 0a10 10 0 0 1-20 0z",
            look,
        ),
        _ => {}
    }
    if shows_exit(board, at) {
        svg.mark(corner, "m11 29h12l-6 7z", r##"fill="#1f2430" stroke-width="0""##);
    }
    if locks > 0 {
        svg.mark(corner, "m24 5a3.5 4 0 0 1 7 0", r#"fill="none" stroke-width="2""#);
    }
    for (depth, (x, y)) in
        [(crates, (12, 12)), (locks, (22, 5)), (ice, (1, 22))].into_iter().filter(|it| it.0 > 0)
    {
        svg.badge((corner.0 + x, corner.1 + y), depth);
    }
}

/// Makes move `number` on `board` by its events, and writes each round and what is left.
pub(crate) fn write_turn(
    out: &mut impl Write,
    number: usize,
    action: Move,
    board: &mut Board,
    events: &[Event],
    style: Style,
) -> fmt::Result {
    let place = |row: &usize, column: &usize| format!("row {}, column {}", row + 1, column + 1);
    let name =
        |special: &Special| ["row clearer", "column clearer", "bomb", "rainbow"][*special as usize];
    action.apply(board);
    let (mut shown, mut round) = (window(board, Some(action), &[]), 0);
    for event in events {
        let lines = match event {
            Event::Matched { groups } => {
                let action = Some(action).filter(|_| round == 0);
                let label = action.map_or(format!("cascade {round}"), |action| {
                    format!("{number}. {action} {}", action.in_words())
                });
                (shown, round) = (window(board, action, groups), round + 1);
                let panel = Panel { label, board, action, groups }.to_text(&shown, style);
                [panel]
                    .into_iter()
                    .chain(note(&shown, board))
                    .chain(list_groups(groups, &shown))
                    .collect()
            }
            Event::Combined { row, column, cells } => vec![format!(
                "a combo in {} hits {}",
                place(row, column),
                counted(cells.len(), "cell")
            )],
            Event::Fired { row, column, special, cells } => vec![format!(
                "the {} in {} hits {}",
                name(special),
                place(row, column),
                counted(cells.len(), "cell")
            )],
            Event::Made { specials } => specials
                .iter()
                .map(|it| {
                    format!("a {} is made in {}", name(&it.special), place(&it.row, &it.column))
                })
                .collect(),
            Event::Hit { cracks, removed } => {
                let cracked = Layer::ALL.map(|layer| {
                    (layer.name(), cracks.iter().filter(|crack| crack.layer == layer).count())
                });
                let cracked = cracked
                    .iter()
                    .filter(|it| it.1 > 0)
                    .map(|(name, count)| format!(", {} off the {name}", counted(count, "layer")));
                vec![format!(
                    "{} removed{}",
                    counted(removed.len(), "piece"),
                    cracked.collect::<String>()
                )]
            }
            _ => Vec::new(),
        };
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        event.settle(board);
    }
    writeln!(
        out,
        "{}",
        Panel { label: "leaves".to_owned(), board, action: None, groups: &[] }
            .to_text(&shown, style)
    )
}
