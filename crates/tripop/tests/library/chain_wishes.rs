//! Chains made for people: ranges, `distinct`, `unique`, `win_chance`, and campaigns.

use std::collections::HashSet;

use tripop::chain::{self, GenerateOptions, Level, Rules};
use tripop::{GenerateError, Limits};

use crate::chain_rate::{RULES, rate};

fn make(
    rules: Rules,
    count: usize,
    wish: impl Fn(&mut GenerateOptions),
) -> Result<Vec<Level>, GenerateError> {
    let mut options = GenerateOptions::default();
    wish(&mut options);
    Level::generate(&options, rules, &Limits::default())?.take(count).collect()
}

/// The same for a board's recolorings and their mirror images.
fn shape(level: &Level) -> Vec<Option<usize>> {
    let firsts = |board: String| board.chars().map(|ball| board.find(ball)).collect::<Vec<_>>();
    let board = level.board().to_string();
    firsts(board.chars().rev().collect()).min(firsts(board))
}

fn length(level: &Level) -> usize {
    level.board().balls().len()
}

#[test]
fn distinct_boards_have_a_shape_each() {
    for distinct in [false, true] {
        let levels = make(RULES[0], 30, |it| {
            (it.length, it.par, it.colors, it.distinct) = (9, 3, 3, distinct)
        });
        let shapes: HashSet<_> = levels.unwrap().iter().map(shape).collect();
        assert_eq!(shapes.len() == 30, distinct);
    }
}

#[test]
fn every_wish_holds_under_every_rule() {
    for rules in RULES {
        for level in make(rules, 3, |it| it.unique = true).unwrap() {
            let moves = level.moves(Some(2), &Limits::default()).moves;
            assert!(moves[0].par_left == Some(3) && moves[1].par_left != Some(3), "{level}");
        }
        for chances in [0.001..=0.05, 0.2..=0.5, 0.55..=1.0] {
            for level in make(rules, 4, |it| it.win_chance = Some(chances.clone())).unwrap() {
                assert!(chances.contains(&rate(&level).win_chance.unwrap()), "{level}");
            }
        }
        let ranged = |it: &mut GenerateOptions| {
            (it.length, it.max_length, it.par, it.max_par) = (12, Some(15), 3, Some(5))
        };
        let levels = make(rules, 40, ranged).unwrap();
        let pars = levels.iter().map(|level| level.solve(&Limits::default()).par.unwrap());
        assert_eq!(pars.collect::<HashSet<_>>(), (3..=5).collect());
        assert_eq!(levels.iter().map(length).collect::<HashSet<_>>(), (12..=15).collect());
    }
}

#[test]
fn sizes_that_cannot_meet_a_wish_leave_tries_for_those_that_can() {
    let wish = |it: &mut GenerateOptions| {
        (it.length, it.max_length, it.par, it.max_par) = (10, Some(14), 2, Some(28));
        (it.win_chance, it.distinct) = (Some(0.5..=1.0), true);
    };
    assert_eq!(make(RULES[0], 9, wish).map(|levels| levels.len()), Ok(9));
}

#[test]
fn a_request_that_cannot_be_met_names_its_obstacle() {
    let obstacle = |count, wish: fn(&mut GenerateOptions)| {
        // `RR R` and its recolorings are all there is.
        let tiny = |it: &mut GenerateOptions| {
            (it.length, it.par, it.colors) = (2, 1, 2);
            wish(it);
        };
        make(RULES[0], count, tiny).unwrap_err().to_string()
    };
    assert!(obstacle(2, |it| it.distinct = true).contains("the obstacle is the count"));
    assert!(
        obstacle(1, |it| (it.unique, it.win_chance) = (true, Some(0.1..=0.9)))
            .contains("is the win chance")
    );
    assert!(
        obstacle(1, |it| (it.length, it.par, it.unique) = (3, 3, true))
            .contains("is a unique best move")
    );
    assert!(
        obstacle(1, |it| it.max_length = Some(1)).contains("no length is at least 2 and at most 1")
    );
    assert!(obstacle(1, |it| it.max_length = Some(1001)).contains("from 1 to 1,000, not 1001"));
    assert!(obstacle(1, |it| it.win_chance = Some(f64::NAN..=1.0)).contains("from 0 to 1"));

    let mut options = GenerateOptions::default();
    (options.length, options.par, options.colors) = (2, 1, 1);
    let last = chain::generate(&options, &Limits::default()).unwrap().last();
    assert!(matches!(last, Some(Err(GenerateError::Unmet(_)))));
}

#[test]
fn a_campaign_grows_harder_under_every_rule() {
    for rules in RULES {
        let stages = Level::campaign(20, 1, rules, &Limits::default()).unwrap();
        let chances: Vec<f64> =
            stages.iter().map(|stage| stage.rating.win_chance.unwrap()).collect();
        assert!(chances[0] > 0.9 && chances[19] < 0.01, "{chances:?}");
        assert!(
            chances.windows(2).all(|two| (0.0..0.3).contains(&(two[0] - two[1]))),
            "{chances:?}"
        );
        assert_eq!(
            stages.iter().map(|stage| shape(&stage.level)).collect::<HashSet<_>>().len(),
            20
        );
        for (number, stage) in (1..).zip(&stages) {
            assert_eq!(
                (stage.number, stage.rating, stage.level.rules()),
                (number, rate(&stage.level), rules)
            );
        }
        let (first, last) = (&stages[0], &stages[19]);
        assert!(
            length(&last.level) > 2 * length(&first.level) && last.rating.par > first.rating.par
        );
    }
    assert_eq!(Level::campaign(0, 0, RULES[0], &Limits::default()), Ok(Vec::new()));
    assert!(matches!(
        Level::campaign(1001, 0, RULES[0], &Limits::default()),
        Err(GenerateError::Invalid(_))
    ));
}
