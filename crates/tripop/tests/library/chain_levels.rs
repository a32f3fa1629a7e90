//! Levels as text and JSON, in play, and explained.

use serde::Serialize;
use serde_json::json;
use tripop::chain::{self, Game, GenerateOptions, Level, Move, Order, Puzzle, Rules};
use tripop::{Limits, PlayError};

use crate::limits::stop_after;

fn level(board: &str, hand: &str, order: Order, misses: bool) -> Level {
    Level::parse(board, hand, Rules::new(order, misses)).unwrap()
}

fn actions(text: &str) -> Vec<Move> {
    text.split(' ').map(|action| action.parse().unwrap()).collect()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

#[test]
fn a_level_keeps_its_order_only_where_the_rules_have_one() {
    let swap = level("rr", " `rbg` ", Order::Swap, true);
    assert_eq!(swap.to_string(), "RR RBG");
    assert_eq!(
        to_json(&swap),
        r#"{"board":"RR","hand":"RBG","rules":{"order":"swap","misses":true}}"#
    );
    assert_ne!(swap, level("RR", "BRG", Order::Swap, true));
    let free = Level::new("RR".parse().unwrap(), "RBG".parse().unwrap());
    assert_eq!(free.clone().with_rules(swap.rules()), Ok(swap));

    assert_eq!(free, Puzzle::parse("RR", "RBG", Default::default()).unwrap());
    assert_eq!(level("", "", Order::Fixed, false).to_string(), r#""" """#);
    let endless = Level::parse("RR", "*", Rules::new(Order::Fixed, false)).unwrap_err();
    assert!(endless.message.contains("has no order"));
}

#[test]
fn rules_and_actions_are_read_strictly() {
    let rules = |text| serde_json::from_str::<Rules>(text).ok();
    assert_eq!(rules(r#"{"order":"fixed"}"#), Some(Rules::new(Order::Fixed, false)));
    assert_eq!([r#"{"order":"Fixed"}"#, r#"{"miss":true}"#].map(rules), [None; 2]);
    let both = actions("r@- B@12");
    assert_eq!(both.iter().map(Move::to_string).collect::<Vec<_>>(), ["R@-", "B@12"]);
    assert_eq!(to_json(&both), r#"[{"color":"R","index":null},{"color":"B","index":12}]"#);
    for bad in ["@-", "RR@-", "R@-1", "R@", "R-"] {
        assert!(bad.parse::<Move>().is_err(), "{bad}");
    }
}

#[test]
fn under_any_order_every_verb_is_that_of_the_puzzle() {
    let limits = Limits::default();
    for (board, hand) in [("WWRRBBWW", "WRBRW"), ("RRRGGB", "*"), ("RRG", "RG")] {
        let (puzzle, level) = (
            Puzzle::parse(board, hand, Default::default()).unwrap(),
            level(board, hand, Order::Any, true),
        );
        assert_eq!(
            to_json(&level.moves(None, &limits)),
            to_json(&chain::moves(&puzzle, None, &limits))
        );
        let (ours, theirs) = (level.explain(&limits), chain::explain(&puzzle, &limits));
        assert_eq!(to_json(&ours.solution), to_json(&theirs.solution));
        assert_eq!((ours.to_string(), ours.to_svg()), (theirs.to_string(), theirs.to_svg()));
    }
    let (options, rules) = (GenerateOptions::default(), Rules::new(Order::Any, true));
    let levels = Level::generate(&options, rules, &limits).unwrap().take(20);
    let puzzles =
        levels.map(|level| level.map(|level| level.with_rules(Rules::default()).unwrap()));
    assert!(puzzles.eq(chain::generate(&options, &limits).unwrap().take(20)));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (hand, order, misses, action, cause) in [
        ("BGR", Order::Fixed, true, "G@0", "G is out of turn: the next ball must be B"),
        ("BGR", Order::Swap, true, "R@-", "R is out of turn: the next ball must be B or G"),
        ("BBR", Order::Swap, true, "R@0", "R is out of turn: the next ball must be B"),
        (
            "BGR",
            Order::Swap,
            false,
            "B@-",
            "these rules allow no misses: every ball must be inserted",
        ),
        ("BGR", Order::Fixed, true, "B@3", "the index on the board RR runs from 0 to 2"),
        ("", Order::Fixed, true, "B@-", "the hand holds no B"),
        ("G", Order::Any, true, "B@-", "the hand holds no B"),
    ] {
        let start = level("RR", hand, order, misses);
        let mut game = Game::new(&start);
        let error = game.play(action.parse().unwrap()).unwrap_err();
        assert_eq!(
            (error.to_string(), game.level()),
            (format!("cannot play {action}: {cause}"), &start)
        );
    }
}

#[test]
fn a_swap_leaves_the_other_ball_in_front() {
    let (start, limits) = (level("RRB", "YGBR", Order::Swap, true), Limits::default());
    let moves = actions("G@- B@3");
    assert_eq!(start.after(&moves, &limits), Ok(level("RRBB", "YR", Order::Swap, true)));
    let playback = start.play(&moves, &limits).unwrap();
    assert!(playback.to_string().ends_with("Left after 2 moves: RRBB YR"));
    let json = serde_json::to_value(&playback).unwrap();
    let miss = json!({"color": "G", "index": null, "events": [{"event": "missed", "color": "G"}], "board": "RRB"});
    assert_eq!((&json["hand_left"], &json["steps"][0]), (&json!("YR"), &miss));

    let late = start.after(&actions("G@- R@0"), &limits).unwrap_err();
    assert!(late.to_string().starts_with("move 2: cannot play R@0"));
    let endless = level("RB", "*", Order::Any, true);
    assert_eq!(
        endless.after(&actions("R@-").repeat(30_000), &stop_after(0)),
        Err(PlayError::Stopped)
    );
}

#[test]
fn an_explanation_shows_the_queue_and_each_miss() {
    let explain =
        |hand, misses| level("RR", hand, Order::Fixed, misses).explain(&Limits::default());
    let told = "\
Par 2
A move shoots the first ball of the queue, and may miss.
queue       YR
board       RR
1. Y@-      Y is shot away
2. R@0      [R]RR
   pop 3 R  (RRR)
   leaves   nothing: cleared";
    assert_eq!(explain("YR", true).to_string(), told);
    assert!(explain("YR", true).to_svg().contains("is shot away"));
    let reason = |hand| explain(hand, false).reason.unwrap();
    assert_eq!(
        reason("YR"),
        "The order is what defeats it: a free choice of the same balls takes 1 move"
    );
    assert_eq!(reason("Y"), "R: 2 on the board, 0 in the hand, and a pop takes 3");
}
