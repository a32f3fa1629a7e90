//! A solver for a hand in order, which tries every gap.

use std::collections::HashSet;

use super::chain::play;

pub fn answer(rules: &str, mistake: &str, input: &str) -> String {
    let (board, hand) = input.trim().split_once(' ').expect("BOARD HAND");
    let mut hand = hand.as_bytes().to_vec();
    if mistake == "reads-backwards" {
        hand.reverse();
    }
    let reach = match mistake {
        "ignores-the-order" => hand.len(),
        "never-swaps" => 1,
        _ => 1 + usize::from(rules.contains("swap")),
    };
    let misses = rules.contains("--misses") || mistake == "misses-anyway";

    // The board, the queue, whether its front ball has been held back, and the moves counted.
    let mut states = HashSet::from([(board.as_bytes().to_vec(), hand, false, 0)]);
    let mut pars = Vec::new();
    while !states.is_empty() {
        for (board, hand, is_held, moves) in std::mem::take(&mut states) {
            let count = |balls: &[u8], color| balls.iter().filter(|&&ball| ball == color).count();
            if board.is_empty() {
                pars.push(moves);
            }
            if board.is_empty()
                || board.iter().any(|&ball| count(&board, ball) + count(&hand, ball) < 3)
            {
                continue;
            }
            let reach = if is_held && mistake == "holds-for-one-move" { 1 } else { reach };
            for shot in 0..reach.min(hand.len()) {
                let rest = [&hand[..shot], &hand[shot + 1..]].concat();
                for at in 0..=board.len() {
                    states.insert((
                        play(&board, at, hand[shot], true),
                        rest.clone(),
                        shot > 0,
                        moves + 1,
                    ));
                }
                if misses {
                    states.insert((
                        board.clone(),
                        rest,
                        shot > 0,
                        moves + i32::from(mistake != "a-miss-is-free"),
                    ));
                }
            }
        }
    }
    format!("{}\n", pars.into_iter().min().unwrap_or(-1))
}
