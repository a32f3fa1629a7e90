//! Colors that are written as words, numbers and emoji.

use tripop::{Limits, chain, grid};

use super::assert_gives;
use super::cuts::{chains, grids, options};

#[test]
fn each_word_of_a_grid_is_a_color() {
    let cases = [
        ("red|green|red\ngreen|blue|blue", "2 3 RGR GBB"),
        ("Fruit level\ncherry,apple,fig\nfig,fig,apple", "2 3 CAF FFA"),
        ("3 3\nred red tan\ntan red red\nred tan tan", "3 3 RRT TRR RTT"),
        ("light blue,black,blue\nblue,blue,black", "2 3 LKB BBK"),
        (",A,B\n1,red,blue\n2,blue,blue", "2 2 RB BB"),
        ("🔴🔵🔴\n🔵👩‍🚀❤️\n❤🔴🔴", "3 3 RBR BGY YRR"),
        ("2 2\n🔴 🔵\n🔵 .", "2 2 RB B."),
        ("10 11 10\n11 10 12\n12 12 11", "3 3 ABA BAC CCB"),
        ("4 2 11 10\n10 4 4 2", "2 4 42BA A442"),
        ("2 2\n10 7\n7 10", "2 2 A7 7A"),
        ("4.0,2.0,4\n2.000000e+00,1.0,1.", "2 3 424 211"),
        ("4,0;2,0;4,0\n2,0;1,0;1,0", "2 3 424 211"),
        ("array([[4., 2.],\n       [1., 12.]], dtype=float32)", "2 2 42 1C"),
        ("['red', 'red', 'blue']\n['blue', 'red', 'red']", "2 3 RRB BRR"),
        ("['r', 'g'],\n['g', 'g'],", "2 2 RG GG"),
        ("const board = [[4, None], [1, 1]];", "2 2 4. 11"),
        ("2 x 3\nABA\nBBA\n1×2\nAB", "2 3 ABA BBA / 1 2 AB"),
        ("{board: ['red', 'blue', 'red', 'red'], width: 2, height: 2}", "2 2 RB RR"),
        ("{rows: 1, cols: 3, board: [4, 12, 4]}", "1 3 4C4"),
        ("{rows: 3, columns: 2, board: 'ABBAAA'}", "3 2 AB BA AA"),
        ("{rows: 2, columns: 2, board: 'ABBAAA'}", "!1:30 rows and columns"),
        ("1.5,2\n2,2", "!1:1 must be whole"),
        ("red,Red\nred,red", "!1:5 mixed case"),
    ];
    for (text, expected) in cases {
        assert_gives(text, grids(text.as_bytes(), &options(false, false)), expected);
    }
}

#[test]
fn each_word_of_a_chain_is_a_color() {
    let cases = [
        ("🔴🔴🔵 🔵🔴\nred red blue, red\n\"7 7 12\" \"12\"", "RRB BR / RRB R / 77C C"),
        ("R R B B; RB\n7 7 4 *", "RRBB RB / 774 *"),
        ("board = [1, 1, 2], hand = [2]", "112 2"),
        ("name,board,hand\nx,red red,red", "RR R"),
        ("{board: ['red', 'red', 12], hand: [12, 'red']}", "RRC CR"),
        (
            "[[\"YYB\", \"B\"], [[1, 1], [1]], [\"RR\", \"R\", \"1\"]]",
            "YYB B / 11 1 / !1:31 a board and a hand",
        ),
        ("\"WW RR BB\" R", "!1:4 ' '"),
    ];
    for (text, expected) in cases {
        assert_gives(text, chains(text.as_bytes(), &options(false, false)), expected);
    }
    let text = "7,7,4,4,7\nred red\n[7, 7]";
    assert_gives(text, chains(text.as_bytes(), &options(false, true)), "77447 * / RR * / 77 *");
}

#[test]
fn there_are_36_colors_at_most() {
    let row = |colors: usize| {
        format!("1 {colors}\n{}", (5..5 + colors).map(|it| format!("{it} ")).collect::<String>())
    };
    assert!(row(36).parse::<grid::Level>().is_ok());
    for colors in [37, 80] {
        assert!(
            row(colors).parse::<grid::Level>().unwrap_err().message.contains("limit of 36 colors")
        );
    }
}

#[test]
fn what_shows_pieces_has_the_legend() {
    let limits = Limits::default();
    let level: grid::Level = "red,fig,red\nfig,red,fig".parse().unwrap();
    let balls: chain::Level = "red red fig fig, red fig".parse().unwrap();
    let (ours, theirs) = (level.explain(grid::Score::Pieces, &limits), balls.explain(&limits));
    let played = [
        level.play(&[], &limits).unwrap().to_string(),
        balls.play(&[], &limits).unwrap().to_string(),
    ];
    let shown = [
        ours.to_string(),
        ours.to_svg(),
        theirs.to_string(),
        theirs.to_svg(),
        level.question_svg(),
        balls.question_svg(),
    ];
    assert!(shown.iter().chain(&played).all(|text| text.contains("F is fig, R is red")));
    assert_eq!(serde_json::to_string(&level).unwrap().parse(), Ok(level.clone()));
    assert_eq!(grid::Game::load(&grid::Game::new(&level).save()).unwrap().level(), &level);
    assert_eq!(chain::Game::load(&chain::Game::new(&balls).save()).unwrap().level(), &balls);
}
