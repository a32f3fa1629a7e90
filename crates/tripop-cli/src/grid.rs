//! `tripop grid`: its verbs, and how they are told their boards.

use std::path::{Path, PathBuf};

use tripop::grid::Level;
use tripop_api::grid::{Choices, Explain, Generate, Moves, Plan, Play, Rate, Solve};
use tripop_api::{Campaign, Maker};
use tripop_judge::PACK_SIZE;
use tripop_judge::grid::Sizes;

use crate::answer::{Asked, Drawn, Puzzles};
use crate::exit::{Exit, Failure};
use crate::generate::Ordered;
use crate::input::{Input, Source};
use crate::judge::{GridPack, GridVerb, in_a_pack, not_in_a_pack};
use crate::sheet::Printed;

/// Rotate a line or swap two neighbors to match the most pieces (the contest "game", Bejeweled, Chuzzle)
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid solve
  tripop grid explain board.csv
  tripop grid generate --seed 1 | tripop grid plan --depth 3")]
pub enum Verb {
    /// Print the number of legal moves, the most pieces, and the best move
    #[command(after_help = "\
The best move is `x y z`: x is 1 for a row and 2 for a column, y is which one, from 1, and z is the
shift, to the right or down, or the first cell of a swap. A board with no legal move gives 0, 0 and
`0 0 0`.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid solve
  tripop grid solve board.csv --score cells --json
  tripop grid solve board.txt --move swap --match connected
  tripop grid solve --contest")]
    #[group(skip)]
    Solve {
        /// Read game.in and write game.out
        #[arg(long, conflicts_with_all = ["file", "input", "output", "json"])]
        contest: bool,
        #[command(flatten)]
        asked: Asked<Grids, Solve>,
    },

    /// Show the board before and after the best move, with its groups marked
    #[command(after_help = "\
> or v points at the line that moves, and [A] is a piece in a group.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid explain
  tripop grid explain board.csv --svg lesson.svg
  tripop grid explain board.csv --svg question.svg --question")]
    Explain(Drawn<Grids, Explain>),

    /// List every legal move and its pieces, best first
    #[command(after_help = "\
r2+1 rotates row 2 right by 1, and c3+2 rotates column 3 down by 2. r2x3 swaps cells 3 and 4 of row 2.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid moves
  tripop grid moves board.txt --top 1        a hint
  tripop grid moves board.txt --after r2+2 --seed 7 --top 10 --json")]
    Moves(Asked<Grids, Moves>),

    /// Make the given moves, and show each with its cascade
    #[command(after_help = "\
Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid play r2+2
  tripop grid play board.txt r2+1 c3+2 --seed 7
  tripop grid play board.txt c3+1 --json")]
    #[group(skip)]
    Play {
        #[command(flatten)]
        asked: Asked<Grids, Play>,
        /// r2+1 rotates row 2 right by 1, c3+2 column 3 down by 2; r2x3 swaps cells 3 and 4 of row 2
        #[arg(value_name = "MOVE", help_heading = None)]
        moves: Vec<String>,
    },

    /// Find the sequence of moves that removes the most cells, cascades included
    #[command(after_help = "\
It prints the cells removed, and then the moves as `play` takes them.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid plan --depth 2
  tripop grid plan board.txt --depth 4 --seed 7 --time-limit 10
  tripop grid plan save.json --time-limit 10   from where a game stands")]
    Plan(Asked<Grids, Plan>),

    /// Estimate the scores that a random, a greedy and a careful player reach in so many moves
    #[command(after_help = "\
Each game has another refill, which no player sees. A tenth of the games score at most p10, half at
most p50, and nine tenths at most p90. dead_chance is the share that needed a reshuffle.

Examples:
  tripop grid generate --move swap | tripop grid rate --depth 20
  tripop grid rate board.txt --depth 30 --player greedy --games 10000 --json")]
    Rate(Asked<Grids, Rate>),

    /// Make boards with no starting group and a chosen number of legal moves
    #[command(after_help = "\
Examples:
  tripop grid generate --count 10
  tripop grid generate --rows 5 --columns 5 --legal-moves 1   one answer only
  tripop grid generate --legal-moves 20..30 --seed 7 --count 50 --json -o levels.jsonl
  tripop grid generate --move swap --unique --distinct --count 12
  tripop grid generate --tests tests")]
    #[command(mut_arg("rows", in_a_pack(Sizes::ORIGINAL.rows)))]
    #[command(mut_arg("columns", in_a_pack(Sizes::ORIGINAL.columns)))]
    #[command(mut_arg("count", in_a_pack(PACK_SIZE)))]
    #[command(mut_arg("colors", in_a_pack(Sizes::ORIGINAL.colors)))]
    #[command(mut_arg("tests", not_in_a_pack(&["legal_moves", "distinct", "unique"])))]
    Generate(Ordered<Generate, GridPack>),

    /// Make distinct levels with star targets that grow steadily harder
    #[command(after_help = "\
Examples:
  tripop grid campaign --count 60 --seed 7
  tripop grid campaign --move swap --json -o levels.jsonl   with ratings")]
    Campaign(Ordered<Campaign<Level>>),

    /// Write a worksheet to print, with an answer key, as one HTML file
    #[command(after_help = "\
Examples:
  tripop grid sheet boards.json --title 'Week 3' -o week3.html
  tripop grid generate --rows 5 --columns 5 --unique --count 6 | tripop grid sheet -o sheet.html")]
    Sheet(Printed<Grids>),

    #[command(flatten)]
    Judge(GridVerb),
}

impl Verb {
    pub fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Solve { contest, mut asked } => {
                if contest {
                    asked.puzzles.file = Some("game.in".into());
                    asked.options.output = Some("game.out".into());
                }
                asked.run()
            }
            Self::Explain(drawn) => drawn.run(),
            Self::Moves(asked) => asked.run(),
            Self::Play { mut asked, moves } => {
                let moves = [asked.puzzles.take_moves(), moves].concat().join(" ");
                asked.request.moves = moves.parse().map_err(Failure::Bad)?;
                asked.run()
            }
            Self::Plan(asked) => asked.run(),
            Self::Generate(Ordered { order, rules, pack, options, .. }) if pack.is_wanted() => {
                let [rows, columns, colors] =
                    [order.rows, order.columns, order.colors].map(|it| it.get());
                pack.write(order.series(), rules, Sizes { rows, columns, colors }, &options)
            }
            Self::Generate(ordered) => ordered.run(),
            Self::Rate(asked) => asked.run(),
            Self::Campaign(ordered) => ordered.run(),
            Self::Sheet(printed) => printed.run(),
            Self::Judge(verb) => verb.run(),
        }
    }
}

#[derive(clap::Args)]
pub struct Grids {
    /// A file of boards: `M N` and M rows, a spreadsheet, or JSON. With none, or `-`, they are read
    /// from standard input
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    rules: Choices,
}

impl Grids {
    /// Where no file is named, the first move is in its place.
    fn take_moves(&mut self) -> Vec<String> {
        let first = self.file.take_if(|word| self.input.is_some() || is_move(word));
        first.iter().map(|word| word.to_string_lossy().into_owned()).collect()
    }
}

impl Puzzles for Grids {
    type Level = Level;

    fn open(self) -> Result<Input<Level>, Failure> {
        if self.file.is_some() && self.input.is_some() {
            return Err(Failure::bad("give FILE or give -i FILE, not both"));
        }
        let source = Source::open(self.file.or(self.input).as_deref(), Default::default());
        Ok(Input::Stream(source.map_err(Failure::Bad)?, self.rules))
    }
}

/// Whether `word` is meant as a move, even a wrong one, and not as a file.
fn is_move(word: &Path) -> bool {
    let text = word.to_string_lossy();
    let starts_well = matches!(text.as_bytes(), [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..]);
    (starts_well || text.contains('+')) && !text.contains(['.', '/']) && !word.exists()
}
