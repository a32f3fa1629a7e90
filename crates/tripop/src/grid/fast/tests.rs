//! Holds every kernel, at every vector level of this processor, against the literal twin.

use serde_json::json;

use super::{Scan, groups};
use crate::grid::fast::ranking::Ranking;
use crate::grid::fast::survey::survey;
use crate::grid::samples::{PAIRS, any_board, levels, numbers, twin_of, without_groups};
use crate::grid::{Board, Match, Rules, Score};
use crate::limits::unlimited;
use crate::random::Random;

fn check(board: &Board, rules: Rules) {
    let (twin, connected) = (twin_of(board, rules), rules.matching == Match::Connected);
    let twins = if connected { json!(twin.patches()) } else { json!(twin.groups()) };
    assert_eq!(json!(unlimited(|meter| groups(board, rules.matching, meter))), twins, "{board:?}");
    assert_eq!(groups::has_group(board, rules.matching), twin.has_group(), "{board:?}");
    let mut expected = twin.moves(false);
    for score in [Score::Pieces, Score::Cells] {
        if score == Score::Cells && !connected {
            expected = twin.moves(true);
        }
        for level in levels() {
            let standing =
                unlimited(|meter| groups::score(board, rules.matching, level, score, meter));
            let scan = Scan { board, rules, score, vectors: level, standing };
            for top in [usize::MAX, 1, 5] {
                let mut ranking = Ranking::new(top);
                unlimited(|meter| survey(&scan, &mut ranking, meter));
                let case = (rules, level, score, top, board);
                assert_eq!(ranking.legal_moves, expected.len() as u64, "{case:?}");
                let listed = unlimited(|meter| Ok(ranking.into_sorted(meter).0));
                let listed = listed.iter().map(|rated| (numbers(rated.action), rated.pieces));
                assert!(listed.eq(expected.iter().copied().take(top)), "{case:?}");
            }
        }
    }
}

/// Many boards are cleared of their groups, since kernels do less on those.
fn check_any(random: &mut Random, [rows, columns]: [usize; 2], rules: Rules) {
    let (board, is_cleared) = (any_board(random, rows, columns), random.chance(40));
    check(&if is_cleared { without_groups(board, rules.matching) } else { board }, rules);
}

#[test]
fn every_small_shape_matches_the_twin() {
    let mut random = Random::new(1, 0);
    for rules in PAIRS {
        (11..=17).for_each(|side| check_any(&mut random, [side, side], rules));
        for size in (1..=10).flat_map(|rows| (1..=10).map(move |columns| [rows, columns])) {
            (0..8).for_each(|_| check_any(&mut random, size, rules));
        }
    }
}

#[test]
fn sides_around_each_lane_boundary_match_the_twin() {
    let mut random = Random::new(2, 0);
    for rules in PAIRS {
        let own = if rules.is_contest() { &[48, 256, 512][..] } else { &[60, 120] };
        for boundary in [16, 32, 64, 128].iter().chain(own) {
            for long in boundary - 1..=boundary + 1 {
                for _ in 0..(192 / boundary).clamp(1, 5) {
                    let short =
                        random.between(1, 2) + random.between(0, (384 / boundary).clamp(2, 7));
                    let size = random.pick(&[[short, long], [long, short]]);
                    check_any(&mut random, size, rules);
                }
            }
        }
    }
}

/// The middle row has two heavy slots at every place, which overflows a byte many times over.
#[test]
fn full_counters_match_the_twin() {
    for columns in [48, 129, 257] {
        for pieces in [b"AAAAA", b"AAABB"] {
            let cell = |at: usize| if at % columns == 7 { b'C' } else { pieces[at / columns] };
            let board = Board::from_bytes(5, columns, (0..5 * columns).map(cell).collect());
            check(&board, Rules::default());
        }
    }
}
