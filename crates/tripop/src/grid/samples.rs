//! What the unit tests share.

use fearless_simd::Level;

use super::model::BLANK;
use super::{Axis, Board, Match, Motion, Move, Rules, fast};
use crate::random::Random;

pub(super) const PAIRS: [Rules; 4] = [
    Rules::new(Motion::Rotate, Match::Lines),
    Rules::new(Motion::Swap, Match::Lines),
    Rules::new(Motion::Rotate, Match::Connected),
    Rules::new(Motion::Swap, Match::Connected),
];

/// The vector levels of this processor.
pub(super) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([best]).collect()
}

/// A move as the twins write it.
pub(super) fn numbers(action: Move) -> [usize; 3] {
    let (_, axis, index, number) = action.parts();
    [axis as usize, index, number]
}

/// The reverse of [`numbers`].
pub(super) fn from_numbers(rules: Rules, [axis, index, number]: [usize; 3]) -> Move {
    Move::numbered(rules.motion, Axis::BOTH[axis], index, number)
}

pub(super) fn twin_of(board: &Board, rules: Rules) -> tripop_twins::Board {
    let (swaps, connected) = (rules.motion == Motion::Swap, rules.matching == Match::Connected);
    tripop_twins::Board::under(board, tripop_twins::Rules { swaps, connected })
}

/// A board of any kind: few colors or many, with blanks or without, scattered or in long runs.
pub(super) fn any_board(random: &mut Random, rows: usize, columns: usize) -> Board {
    let all = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let pieces =
        random.pick(&["A", "A.", "0Z", "AAAB", "AB.", "ABC", "ABCDEF", "ABCDEFGH....", all]);
    let stickiness = random.pick(&[0, 0, 0, 30, 45]);
    let mut cells = Vec::new();
    for at in 0..rows * columns {
        cells.push(match random.below(100) {
            roll if roll < stickiness && at > 0 => cells[at - 1],
            roll if roll < 2 * stickiness && at >= columns => cells[at - columns],
            _ => random.pick(pieces.as_bytes()),
        });
    }
    Board::from_bytes(rows, columns, cells)
}

/// The board with blanks for just enough of its pieces to leave no group.
pub(super) fn without_groups(mut board: Board, matching: Match) -> Board {
    for cell in 0..board.bytes().len() {
        if matching.triples_through(&board, cell) > 0 {
            board.bytes_mut()[cell] = BLANK;
        }
    }
    assert!(!fast::has_group(&board, matching));
    board
}

/// A level with any mechanics, each of them rare, common or absent.
pub(super) fn any_level(
    random: &mut Random,
    rows: usize,
    columns: usize,
    rules: Rules,
) -> super::Level {
    let has_specials = rules == PAIRS[1] && random.chance(80);
    let palette = random.pick(&["BGR", "BGRY", "1BGRY", "0BGPRYZ"]);
    let odds = [(); 12].map(|()| random.pick(&[0, 0, 3, 12]));
    let mut layers = [(); 6].map(|()| vec![String::new(); rows]);
    for at in 0..rows * columns {
        let odd = "#~_%@.*"
            .chars()
            .zip(odds)
            .find(|&(it, odds)| random.chance(odds) && (it != '*' || has_specials));
        let piece = odd.map_or(random.pick(palette.as_bytes()).into(), |odd| odd.0);
        let fits = [
            has_specials && odd.is_none(),
            piece == '_',
            !"#~_".contains(piece),
            !"#~".contains(piece),
            !"#~".contains(piece),
        ];
        layers[0][at / columns].push(piece);
        for (layer, symbols) in ["-|o", "1129", "1129", "1139", "v"].into_iter().enumerate() {
            let is_on = fits[layer] && random.chance(odds[7 + layer] * [1, 6, 1, 6, 2][layer]);
            layers[layer + 1][at / columns].push(if is_on {
                random.pick(symbols.as_bytes()).into()
            } else {
                '.'
            });
        }
    }
    let [board, specials, crates, locks, ice, exits] = layers;
    let (has_palette, weights) =
        (random.chance(85), serde_json::json!({&palette[..1]: random.pick(&[1.0, 0.3])}));
    let level = serde_json::json!({
        "board": board, "specials": specials, "crates": crates, "locks": locks, "ice": ice, "exits": random.chance(50).then_some(exits),
        "rules": {"specials": has_specials}, "palette": has_palette.then_some(palette), "weights": has_palette.then_some(weights),
        "goals": random.chance(90).then(|| serde_json::json!({"R": 30, "Q": 1, "rocks": "all", "cargo": 2, "crates": "all", "locks": 3, "ice": "all", "removed": 99})),
    });
    super::read::from_json(&level.to_string(), rules).unwrap()
}
