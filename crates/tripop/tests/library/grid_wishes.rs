//! Grids made for people: `distinct`, `unique`, and campaigns.

use std::collections::HashSet;

use tripop::grid::{Game, GenerateOptions, Level, RateOptions, Rules, Score, plan};
use tripop::{GenerateError, Limits};

use crate::grid_boards::{CONTEST, PAIRS, SWAPS};

fn make(
    rules: Rules,
    count: usize,
    wish: impl Fn(&mut GenerateOptions),
) -> Vec<Result<Level, GenerateError>> {
    let mut options = GenerateOptions::default();
    wish(&mut options);
    Level::generate(&options, rules, &Limits::default()).unwrap().take(count).collect()
}

#[test]
fn distinct_boards_are_all_the_shapes_and_then_the_count_is_blamed() {
    // A square has 15 ways to be split into colors, and 7 once it may be turned and mirrored.
    let mut made = make(CONTEST, 9, |it| {
        (it.rows, it.columns, it.legal_moves, it.distinct) = (2, 2, 0..=0, true)
    });
    assert!(made.pop().unwrap().unwrap_err().to_string().contains("the obstacle is the count"));
    assert_eq!(made.len(), 7);
}

#[test]
fn a_unique_best_move_has_no_tie() {
    for (rules, unique) in PAIRS.into_iter().flat_map(|rules| [(rules, false), (rules, true)]) {
        let is_tied = |level: Level| match level
            .moves(Score::Pieces, Some(2), &Limits::default())
            .moves[..]
        {
            [best, next] => best.pieces == next.pieces,
            _ => false,
        };
        assert_eq!(
            make(rules, 30, |it| it.unique = unique).into_iter().map(Result::unwrap).any(is_tied),
            !unique
        );
    }
    let mut options = GenerateOptions::default();
    (options.legal_moves, options.unique) = (0..=0, true);
    assert!(matches!(
        Level::generate(&options, CONTEST, &Limits::default()),
        Err(GenerateError::Invalid(_))
    ));
}

#[test]
fn a_campaign_grows_harder_under_every_rule() {
    for rules in PAIRS {
        let stages = Level::campaign(8, 1, rules, &Limits::default()).unwrap();
        assert!(stages[0].win_chance == 1.0 && stages[7].win_chance < 0.05);
        assert!(stages.is_sorted_by(|a, b| a.win_chance > b.win_chance && a.rating.depth < b.rating.depth));
        assert_eq!(stages.iter().map(|stage| &stage.level).collect::<HashSet<_>>().len(), 8);
        for stage in &stages {
            let mut options = RateOptions::default();
            (options.seed, options.games) = (1, stage.rating.games);
            assert_eq!(
                stage.level.rate(stage.rating.depth, &options, &Limits::default()),
                Ok(stage.rating.clone())
            );
            assert!(
                stage.level.stars().unwrap().is_sorted_by(|a, b| a < b) && !stage.level.has_group()
            );
            assert_eq!(stage.to_string().parse().as_ref(), Ok(stage.level.board()));
        }
    }
}

#[test]
fn three_stars_can_be_earned_with_a_stages_seed() {
    for seed in 0..4 {
        let level = Level::campaign(1, seed, SWAPS, &Limits::default()).unwrap().remove(0).level;
        let best = plan(&Game::new(&level), 5, &Limits::default()).unwrap();
        assert!(level.moves_left() == Some(5) && best.removed >= level.stars().unwrap()[2]);
    }
}
