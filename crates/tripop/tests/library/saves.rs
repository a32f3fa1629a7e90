//! Saved games: stored ones, round trips, and damaged ones.

use tripop::grid::{Match, Motion, Rules, Score};
use tripop::{Color, Limits, Random, chain, grid};

use crate::grid_boards::started;

fn stored() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../data/saves.tsv").lines().skip(1).map(|row| row.split('\t').collect())
}

/// The save after a move, or why the save is refused.
fn resumed(puzzle: &str, save: &str, action: &str) -> Result<String, String> {
    macro_rules! resume {
        ($game:ty) => {{
            let mut game = <$game>::load(save).map_err(|error| error.message)?;
            let _ = game.play(action.parse().unwrap());
            Ok(game.save())
        }};
    }
    if puzzle == "chain" { resume!(chain::Game) } else { resume!(grid::Game) }
}

/// Users store saves. If this fails, the change is wrong, not the test.
#[test]
fn stored_games_go_on_as_they_did() {
    assert_eq!(stored().count(), 6);
    for row in stored() {
        assert_eq!(resumed(row[0], row[1], row[2]).as_deref(), Ok(row[3]));
    }
}

#[test]
fn a_grid_that_is_saved_after_every_move_plays_as_one_that_is_not() {
    let (random, limits) = (&mut Random::new(15, 0), Limits::default());
    for seed in 0..40 {
        let motion = random.pick(&[Motion::Rotate, Motion::Swap]);
        let rules = Rules::new(motion, random.pick(&[Match::Lines, Match::Connected]));
        let mut options = grid::GenerateOptions::default();
        (options.seed, options.rows, options.columns) =
            (seed, random.between(4, 10), random.between(4, 10));
        let level =
            grid::Level::generate(&options, rules, &limits).unwrap().next().unwrap().unwrap();
        let mut game = started(&level, random.pick(&[None, Some(!seed)]));
        let mut save = game.save();
        for _ in 0..10 {
            let Some(best) = game.level().solve(Score::Pieces, &limits).best else { break };
            let mut resumed = grid::Game::load(&save).unwrap();
            assert_eq!(resumed.play(best), game.play(best));
            save = resumed.save();
        }
        assert!(game.moves_made() > 0 && save == game.save());
    }
}

#[test]
fn a_palette_is_a_set_that_outlasts_the_board() {
    let level = grid::Level::from("DBAD\nAADA\nDBCA".parse::<grid::Board>().unwrap());
    let game = |palette: &str| {
        let colors = palette.chars().map(|color| Color::try_from(color).unwrap());
        let mut game = grid::Game::from(level.clone().with_seed(7).with_palette(colors));
        game.play("r2+2".parse().unwrap()).unwrap();
        game
    };
    let mut plain = started(&level, Some(7));
    plain.play("r2+2".parse().unwrap()).unwrap();
    assert_eq!(game("dcbaa").save(), plain.save());
    assert!(game("VWXYZ").board().get(0, 0) >= "V".parse().ok());
}

#[test]
fn a_chains_legal_moves_are_those_that_it_takes() {
    for row in stored().filter(|row| row[0] == "chain") {
        let game = chain::Game::load(row[1]).unwrap();
        let ends = || (0..20).map(|index| index.to_string()).chain(["-".to_owned()]);
        let all = "BGRWY".chars().flat_map(|color| ends().map(move |end| format!("{color}@{end}")));
        let taken =
            all.map(|text| text.parse().unwrap()).filter(|&it| game.clone().play(it).is_ok());
        assert_eq!(game.legal_moves().collect::<Vec<_>>(), taken.collect::<Vec<_>>());
    }
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let rows: Vec<_> = stored().collect();
    for (row, from, to, cause) in [
        (0, "\"version\":1", "\"version\":2", "version 2"),
        (1, "\"palette\":\"", "\"palette\":\"?", "not a color"),
        (0, "\"palette\":\"", "\"palette\":\"R", "is not unlimited"),
        (0, "\"chain\"", "\"grid\"", "is no chain"),
        (0, "\"board\":\"", "\"board\":\"GGG", "holds a run"),
        (0, "\"hand\":\"", "\"hand\":\"?", "'?' in the hand"),
        (2, "\"swap\"", "\"last\"", "unknown variant"),
        (4, "\"seed\"", "\"sed\"", "lacks the field \"seed\""),
        (4, "\"seed\":\"", "\"seed\":\"9", "seed must be"),
        (4, "\"drawn\":[", "\"drawn\":[0,", "do not add up"),
        (4, "\"removed\":", "\"removed\":1", "do not add up"),
        (4, "\"board\":[\"", "\"board\":[\"R", "row 2"),
    ] {
        let refusal =
            resumed(rows[row][0], &rows[row][1].replace(from, to), rows[row][2]).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    for row in &rows {
        assert!((0..row[1].len()).all(|end| resumed(row[0], &row[1][..end], row[2]).is_err()));
    }
}

#[test]
fn an_unlimited_hand_has_every_color_of_its_board() {
    let save = chain::Game::new(&"RRGB *".parse().unwrap()).save().replace("\"BGR\"", "\"BR\"");
    for error in [chain::Game::load(&save).err(), save.parse::<chain::Level>().err()] {
        assert!(error.unwrap().message.contains("the board has G, which the palette"));
    }
}
