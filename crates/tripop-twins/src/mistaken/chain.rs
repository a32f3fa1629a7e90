//! Chain solvers: a search that leaves out some moves, and an interval program.

use std::collections::{HashMap, HashSet};

pub const MISTAKES: [&str; 5] =
    ["only-completing-runs", "only-board-colors", "split-only-first", "no-neighbors", "no-cascade"];

pub fn answer(mistake: &str, input: &str) -> String {
    let (board, hand) = input.trim().split_once(' ').expect("BOARD HAND");
    let (board, hand) = (board.as_bytes(), hand.as_bytes());
    let par = match mistake {
        "no-neighbors" => on_paper(board, hand, &mut HashMap::new())
            .iter()
            .map(|left| hand.len() - left.len())
            .min(),
        _ => search(mistake, board, hand),
    };
    format!("{}\n", par.map_or(-1, |par| par as i64))
}

/// Breadth first, with a ball put beside its own color or inside a pair.
fn search(mistake: &str, start: &[u8], hand: &[u8]) -> Option<usize> {
    let mut states = HashSet::from([(start.to_vec(), hand.to_vec())]);
    for moves in 1..=hand.len() {
        let mut next = HashSet::new();
        for (board, hand) in &states {
            for (held, &ball) in hand.iter().enumerate() {
                for at in 0..board.len() {
                    let may_split = match mistake {
                        "only-completing-runs" => false,
                        "only-board-colors" => start.contains(&ball),
                        "split-only-first" => moves == 1,
                        _ => true,
                    };
                    if board[at] == ball || (may_split && at > 0 && board[at - 1] == board[at]) {
                        let after = play(board, at, ball, mistake != "no-cascade");
                        next.insert((after, [&hand[..held], &hand[held + 1..]].concat()));
                    }
                }
            }
        }
        if next.iter().any(|(board, _)| board.is_empty()) {
            return Some(moves);
        }
        let count = |balls: &[u8], color| balls.iter().filter(|&ball| ball == &color).count();
        next.retain(|(board, hand)| {
            board.iter().all(|&ball| count(board, ball) + count(hand, ball) > 2)
        });
        states = next;
    }
    None
}

pub fn play(board: &[u8], at: usize, ball: u8, cascades: bool) -> Vec<u8> {
    let mut board = [&board[..at], &[ball], &board[at..]].concat();
    while let Some(start) = board.windows(3).position(|three| three == [three[0]; 3]) {
        let length = board[start..].iter().take_while(|&&ball| ball == board[start]).count();
        board.drain(start..start + length);
        if !cascades {
            break;
        }
    }
    board
}

type Hands = HashSet<Vec<u8>>;

/// What may be left of `hand` once `board` is split into nested groups, whatever lies next to each.
fn on_paper(board: &[u8], hand: &[u8], known: &mut HashMap<(Vec<u8>, Vec<u8>), Hands>) -> Hands {
    let key = (board.to_vec(), hand.to_vec());
    if let Some(hands) = known.get(&key) {
        return hands.clone();
    }
    let Some(&color) = board.first() else { return Hands::from([hand.to_vec()]) };
    let mut hands = Hands::new();
    // The first ball's group so far: its size, where it ends, and what is left of the hand.
    let mut groups = vec![(1, 1, hand.to_vec())];
    while let Some((size, end, hand)) = groups.pop() {
        if let Some(left) = without(&hand, color, 3_usize.saturating_sub(size)) {
            hands.extend(on_paper(&board[end..], &left, known));
        }
        for next in (end..board.len()).filter(|&next| size < 4 && board[next] == color) {
            let between = on_paper(&board[end..next], &hand, known);
            groups.extend(between.into_iter().map(|left| (size + 1, next + 1, left)));
        }
    }
    known.insert(key, hands.clone());
    hands
}

fn without(hand: &[u8], color: u8, count: usize) -> Option<Vec<u8>> {
    let mut left = hand.to_vec();
    for _ in 0..count {
        left.remove(left.iter().position(|&ball| ball == color)?);
    }
    Some(left)
}
