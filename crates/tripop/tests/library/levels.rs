//! Real levels: known games, events, saves, deals, plans and refusals.

use serde_json::{Value, json};
use tripop::grid::{Game, Level, Move, Score};
use tripop::{AnyGame, Limits, Status};

const LAYERS: [&str; 4] = ["specials", "crates", "locks", "ice"];

fn cases(text: &str) -> impl Iterator<Item = (Level, Value)> {
    let cases = text.lines().map(|line| line.parse::<Value>().unwrap());
    cases.map(|case| (case["level"].to_string().parse().unwrap(), case))
}

/// Each known game's level, its case, and the JSON of playing its moves.
fn known_games() -> impl Iterator<Item = (Level, Value, Value)> {
    cases(include_str!("../data/levels-play.jsonl")).map(|(level, case)| {
        let moves: Vec<Move> =
            list(&case["steps"]).map(|it| it["move"].as_str().unwrap().parse().unwrap()).collect();
        let played = json!(level.play(&moves, &Limits::default()).unwrap());
        (level, case, played)
    })
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

/// The board and the four layers of a level or a step, as characters.
fn planes(state: &Value) -> [Vec<Vec<char>>; 5] {
    let rows = |name| {
        list(&state[name])
            .map(|row| row.as_str().unwrap().chars().collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    let bare: Vec<_> = rows("board").iter().map(|row| vec!['.'; row.len()]).collect();
    let [specials, crates, locks, ice] =
        LAYERS.map(|name| if state[name].is_null() { bare.clone() } else { rows(name) });
    [rows("board"), specials, crates, locks, ice]
}

pub fn level(fields: &str) -> Level {
    format!("{{rules: {{move: 'swap', specials: true}}, {fields}}}").parse().unwrap()
}

#[test]
fn every_step_of_the_known_games_is_matched_and_can_be_saved() {
    for (level, case, played) in known_games() {
        let (mut game, name) = (Game::new(&level), &case["level"]["name"]);
        for (known, step) in list(&case["steps"]).zip(list(&played["steps"])) {
            let legal = game.level().solve(Score::Pieces, &Limits::default()).legal_moves;
            assert_eq!(
                (json!(legal), planes(step), &step["goals"]),
                (known["legal_moves"].clone(), planes(known), &known["goals"]),
                "{name}"
            );
            game.play(known["move"].as_str().unwrap().parse().unwrap()).unwrap();
            let resumed = Game::load(&game.save()).unwrap();
            assert_eq!(
                [
                    resumed.level(),
                    Game::new(&json!(game.level()).to_string().parse::<Level>().unwrap()).level()
                ],
                [game.level(); 2],
                "{name}"
            );
            game = resumed;
        }
        assert_eq!(
            [&played["removed"], &played["won"]],
            [&case["removed"], &case["won"]],
            "{name}"
        );
        assert!(!game.is_won() || game.list_moves(&Limits::default()).unwrap().is_empty());
    }
}

#[test]
fn events_alone_rebuild_each_board_and_layer() {
    for (_, case, played) in known_games() {
        let mut now = planes(&case["level"]);
        for step in list(&played["steps"]) {
            list(&step["events"]).for_each(|event| animate(&mut now, event));
            assert_eq!(now, planes(step), "{}", case["level"]["name"]);
        }
    }
}

/// What a game that knows no rule does with an event.
fn animate([board, specials, layers @ ..]: &mut [Vec<Vec<char>>; 5], event: &Value) {
    let number = |value: &Value, name: &str| value[name].as_u64().unwrap() as usize;
    let (cell, before) =
        (|it| (number(it, "row"), number(it, "column")), (board.clone(), specials.clone()));
    let in_line = |place| {
        if event["axis"] == "row" {
            (number(event, "index"), place)
        } else {
            (place, number(event, "index"))
        }
    };
    let color =
        |it: &Value, none| it["color"].as_str().map_or(none, |color| color.parse().unwrap());
    let piece = |(row, column): (usize, usize)| (before.0[row][column], before.1[row][column]);
    let moved = |from, to| [(from, ('_', '.')), (to, piece(from))];
    let changes: Vec<_> = match event["event"].as_str().unwrap() {
        "swapped" => [(0, 1), (1, 0)]
            .map(|(to, from)| {
                (in_line(number(event, "cell") + to), piece(in_line(number(event, "cell") + from)))
            })
            .into(),
        "rotated" => {
            let length = if event["axis"] == "row" { board[0].len() } else { board.len() };
            (0..length)
                .map(|at| (in_line((at + number(event, "shift")) % length), piece(in_line(at))))
                .collect()
        }
        "hit" => {
            for crack in list(&event["cracks"]) {
                let (layer, (row, column)) =
                    (LAYERS.iter().position(|name| crack["layer"] == *name).unwrap(), cell(crack));
                layers[layer - 1][row][column] = b".123456789"[number(crack, "left")].into();
            }
            list(&event["removed"])
                .map(|at| (serde_json::from_value(at.clone()).unwrap(), ('_', '.')))
                .collect()
        }
        "made" => {
            let sign = |it: &Value| {
                [("row", '-'), ("column", '|'), ("bomb", 'o'), ("rainbow", '.')]
                    .into_iter()
                    .find(|kind| it["special"] == kind.0)
                    .unwrap()
                    .1
            };
            list(&event["specials"]).map(|it| (cell(it), (color(it, '*'), sign(it)))).collect()
        }
        "fell" => list(&event["falls"])
            .flat_map(|it| {
                moved(
                    (number(it, "from"), number(it, "column")),
                    (number(it, "to"), number(it, "column")),
                )
            })
            .collect(),
        "slid" => list(&event["slides"])
            .flat_map(|it| {
                moved(
                    (number(it, "row"), number(it, "from")),
                    (number(it, "row") + 1, number(it, "to")),
                )
            })
            .collect(),
        "refilled" => list(&event["pieces"]).map(|it| (cell(it), (color(it, '.'), '.'))).collect(),
        _ => Vec::new(),
    };
    for ((row, column), new) in changes {
        (board[row][column], specials[row][column]) = new;
    }
}

#[test]
fn the_known_pars_are_proved() {
    for (level, case) in cases(include_str!("../data/levels-par.jsonl")) {
        let plan = Game::new(&level)
            .plan(level.moves_left().unwrap() as usize, &Limits::default())
            .unwrap();
        let par = case["par"].as_u64().map(|par| par as usize);
        let expected = (
            if par.is_some() { Status::Solved } else { Status::Impossible },
            Some(par.is_some()),
            par.unwrap_or(0),
        );
        assert_eq!(
            (plan.status, plan.won, plan.moves.len()),
            expected,
            "{}",
            case["level"]["name"]
        );
    }
}

#[test]
fn with_no_goals_a_plan_is_that_of_the_bare_board() {
    for (seed, rules) in (0..12).zip(crate::grid_boards::PAIRS.into_iter().cycle()) {
        let board = crate::grid_boards::scattered(&mut tripop::Random::new(seed, 0), 4, 4, "ABCDE");
        let bare = Level::new(board, rules).with_seed(seed);
        let mut real = json!(bare);
        real["ice"] = json!(["1...", "....", "....", "...."]);
        let plan = |level: &Level| Game::new(level).plan(3, &Limits::default());
        assert_eq!(plan(&real.to_string().parse().unwrap()), plan(&bare));
    }
}

#[test]
fn a_deal_has_no_group_and_a_move_and_follows_its_seed_and_weights() {
    let board = "board: ['?????????', '????R????', '???%?%???', '?????????', '#???????#']";
    let (mut rare, mut boards) = (0, std::collections::HashSet::new());
    for (seed, palette) in (0..90).zip(["RB", "RYBG", "RYBGWPOCMKAD"].into_iter().cycle()) {
        let game = Game::new(
            &level(&format!("{board}, palette: '{palette}', weights: {{B: 0.05}}")).with_seed(seed),
        );
        assert!(
            !game.level().has_group()
                && !game.is_over(&Limits::default()).unwrap()
                && !game.board().to_string().contains('?')
        );
        rare += if palette == "RYBG" { game.board().to_string().matches('B').count() } else { 0 };
        boards.insert(game.board().clone());
    }
    assert!(boards.len() > 60 && (1..120).contains(&rare), "{} {rare}", boards.len());
    // Users store seeds.
    let mut game = Game::new(&level(
        "board: ['????', '????', '????'], palette: 'RYBG', weights: {R: 3}, seed: 7",
    ));
    let dealt = game.board().to_string();
    game.play(game.hint(&Limits::default()).unwrap().unwrap().action).unwrap();
    let played = game.board().to_string();
    game.reshuffle(1).unwrap();
    assert_eq!(
        [dealt, played, game.board().to_string()],
        ["3 4\nBYRG\nBYRR\nRRBR", "3 4\nRRYG\nBYRR\nBYRB", "3 4\nBYRR\nBYBR\nRGRY"]
    );
}

#[test]
fn a_reshuffle_moves_only_plain_free_pieces_and_a_stuck_game_is_lost() {
    let fields = "board: ['RYB%', 'BGR@', 'YBGR'], specials: ['o...', '....', '....'], locks: ['....', '.1..', '....'], goals: {R: 9}";
    let mut game = Game::new(&level(fields));
    game.reshuffle(3).unwrap();
    let kept = [(0, 0), (0, 3), (1, 1), (1, 3)]
        .map(|(row, column)| game.board().symbol(row, column).unwrap());
    assert!(
        kept == ['R', '%', 'G', '@']
            && game.board().special(0, 0).is_some()
            && !game.is_lost()
            && !game.level().has_group()
    );
    assert!(Game::new(&level("board: ['RYB', 'GW%'], goals: {rocks: 1}")).is_lost());
    assert!(Game::new(&level(fields).with_moves_left(Some(0))).is_lost());
}

#[test]
fn a_bad_level_names_the_field_the_row_and_the_column() {
    let wide = format!("board: ['{}_']", "RB".repeat(32));
    for (fields, cause) in [
        ("board: ['RY#', 'B_G'], ice: ['...', '..']", "ice, row 2, column 3: this row has 2 cells"),
        ("board: ['RY#', 'B_G'], ice: ['...']", "ice, row 2, column 1: it has 1 row"),
        ("board: ['RY#', 'B_G'], ice: ['..1', '...']", "ice, row 1, column 3: ice needs a cell"),
        ("board: ['RY#', 'B_G'], ice: 3", "ice must be rows"),
        (
            "board: ['RY#', 'B_G'], locks: ['...', '.1.']",
            "locks, row 2, column 2: a lock needs a piece",
        ),
        (
            "board: ['RY#', 'B_G'], crates: [[0, 2, 0], [0, 0, 0]]",
            "crates, row 1, column 2: a crate needs an empty cell",
        ),
        (
            "board: ['RY#', 'B_G'], crates: ['...', '.x.']",
            "crates, row 2, column 2: 'x' means nothing",
        ),
        (
            "board: ['RY#', 'B_G'], exits: ['..v', '...']",
            "exits, row 1, column 3: an exit needs a cell",
        ),
        (
            "board: ['RY%', 'B_G'], specials: ['..o', '...']",
            "specials, row 1, column 3: a special needs a colored piece",
        ),
        (
            "board: ['RY#', 'B_G'], specials: ['.-.', '...']",
            "specials, row 1, column 2: a special piece needs the rules",
        ),
        ("board: ['RY#', 'B*G']", "board, row 2, column 2: a special piece needs the rules"),
        ("board: ['RY#', 'B$G']", "board, row 2, column 2: '$' is not a color"),
        ("board: ['RYB'], rules: {specials: true}", "specials need"),
        ("board: ['RYB'], rules: {special: true}", "no rule \"special\""),
        ("board: ['RYB'], goals: {jelly: 3}", "goals: there is no goal \"jelly\""),
        ("board: ['RYB'], goals: {R: -1}", "goals: a goal is \"all\" or a whole number"),
        ("board: ['RYB'], weights: {R: 0}", "weights: a weight is a positive number"),
        ("board: ['RYB'], weights: {G: 2}", "weights: G is not in the palette"),
        ("board: ['???', '???'], palette: 'R'", "board, row 1, column 1: no deal can be made"),
        (
            "board: ['#??', '???']",
            "row 1, column 2: no deal can be made for ?, since there is no color",
        ),
        (
            "board: ['???', 'RRR'], palette: 'RBG'",
            "row 2, column 1: no deal can be made for ?, since the pieces",
        ),
        (&wide, "limit of 64 rows and columns"),
    ] {
        let error = format!("{{{fields}}}").parse::<Level>().unwrap_err();
        assert!(error.message.contains(cause), "{fields}: {error}");
    }
    let hopeless = level("board: ['RRB', 'BBR'], goals: {rocks: 5}, move_limit: 99, seed: 1");
    assert_eq!(
        Game::new(&hopeless).plan(99, &Limits::default()).unwrap().status,
        Status::Impossible
    );
}
