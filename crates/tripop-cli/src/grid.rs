//! `tripop grid`: its verbs, and how they are told their boards.

use std::path::{Path, PathBuf};

use tripop::grid::Level;
use tripop_api::grid::{Choices, Explain, Generate, Moves, Plan, Play, Rate, Solve, Tune};
use tripop_api::{Campaign, Maker};
use tripop_judge::PACK_SIZE;
use tripop_judge::grid::Sizes;

use crate::answer::{Asked, Drawn, Puzzles};
use crate::exit::{Exit, Failure};
use crate::generate::Ordered;
use crate::input::{Input, Source};
use crate::judge::{GridPack, GridVerb, in_a_pack, not_in_a_pack};
use crate::playtest::rate;
use crate::rewrite::write_limits;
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
        #[arg(long, conflicts_with_all = ["files", "input", "output", "json"])]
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
The moves follow the files. r2+1 rotates row 2 right by 1, c3+2 column 3 down by 2, and r2x3 swaps
cells 3 and 4 of row 2.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid play r2+2
  tripop grid play board.txt r2+1 c3+2 --seed 7
  tripop grid play board.txt c3+1 --json")]
    #[command(override_usage = "tripop grid play [OPTIONS] [FILE]... [MOVE]...")]
    Play(Asked<Grids, Play>),
    /// Find the fewest moves that win, or with no goals those that remove the most cells
    #[command(after_help = "\
It prints the result, and then the moves as `play` takes them.

Examples:
  echo 3 4 DBAD AADA DBCA | tripop grid plan --depth 2
  tripop grid plan board.txt --depth 4 --seed 7 --time-limit 10
  tripop grid plan levels/ --time-limit 1 --json   a win for each
  tripop grid plan save.json --time-limit 10   from where a game stands")]
    Plan(Asked<Grids, Plan>),

    /// Estimate how often three models of a player win a level, or what they score
    #[command(after_help = "\
The players are models, and none sees what will fall in. A level with goals gets a row: each
player's win chance, the moves that a tenth, half and nine tenths of the games need at most, and
what is left of the goals in a lost game. For any other it gives such figures of the score.

Examples:
  tripop grid rate levels/
  tripop grid rate levels/ --html playtest.html
  tripop grid rate levels/ --json -o baseline.jsonl
  tripop grid rate levels/ --baseline baseline.jsonl
  tripop grid rate levels/ --player greedy --mistakes 0.2
  tripop grid generate --move swap | tripop grid rate --depth 20")]
    #[group(skip)]
    Rate {
        /// Exit with 1 if a level has drifted from FILE, which an earlier `rate --json` wrote
        #[arg(long, value_name = "FILE")]
        baseline: Option<PathBuf>,
        /// Also write a page with charts of the levels that have goals
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
        #[command(flatten)]
        asked: Asked<Grids, Rate>,
    },
    /// Give each level the least move limit at which a player wins so often
    #[command(after_help = "\
It prints each level with its new move_limit, as JSON. If no limit meets the aim, the level stays
as it is and the exit status is 1.

Examples:
  tripop grid tune level.json --win-chance 0.7
  tripop grid tune levels/ --win-chance 0.5 --player greedy --mistakes 0.1 --write")]
    #[group(skip)]
    Tune {
        /// Change the move_limit in each file, and nothing else in it
        #[arg(long, conflicts_with = "output")]
        write: bool,
        #[command(flatten)]
        asked: Asked<Grids, Tune>,
    },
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
                    asked.puzzles.files = vec!["game.in".into()];
                    asked.options.output = Some("game.out".into());
                }
                asked.run()
            }
            Self::Explain(drawn) => drawn.run(),
            Self::Moves(asked) => asked.run(),
            Self::Play(mut asked) => {
                asked.request.moves = asked.puzzles.take_moves()?.parse().map_err(Failure::Bad)?;
                asked.run()
            }
            Self::Plan(asked) => asked.run(),
            Self::Generate(Ordered { order, rules, pack, options, .. }) if pack.is_wanted() => {
                let [rows, columns, colors] =
                    [order.rows, order.columns, order.colors].map(|it| it.get());
                pack.write(order.series(), rules, Sizes { rows, columns, colors }, &options)
            }
            Self::Generate(ordered) => ordered.run(),
            Self::Rate { baseline, html, asked } => {
                rate(asked, baseline.as_deref(), html.as_deref())
            }
            Self::Tune { write: true, asked: Asked { puzzles, request, options } } => {
                write_limits(puzzles.paths()?, puzzles.rules, request, &options)
            }
            Self::Tune { mut asked, .. } => {
                asked.options.json = true;
                asked.run()
            }
            Self::Campaign(ordered) => ordered.run(),
            Self::Sheet(printed) => printed.run(),
            Self::Judge(verb) => verb.run(),
        }
    }
}

#[derive(clap::Args)]
pub struct Grids {
    /// Files or folders of boards: `M N` and M rows, a spreadsheet, or levels in JSON. With none, or
    /// `-`, they are read from standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The same as FILE
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    rules: Choices,
}

impl Grids {
    /// The moves follow the files, or stand in their place.
    fn take_moves(&mut self) -> Result<String, Failure> {
        refuse_rows(&self.files)?;
        let is_file = |&(at, word): &(usize, &PathBuf)| {
            self.input.is_none() && if at == 0 { !is_move(word) } else { word.exists() }
        };
        let moves = self.files.split_off(self.files.iter().enumerate().take_while(is_file).count());
        Ok(moves.iter().map(|word| word.to_string_lossy() + " ").collect())
    }

    fn paths(&self) -> Result<&[PathBuf], Failure> {
        refuse_rows(&self.files)?;
        match (&self.files[..], self.input.as_slice()) {
            ([], paths) | (paths, []) => Ok(paths),
            _ => Err(Failure::bad("give FILE or give -i FILE, not both")),
        }
    }
}

impl Puzzles for Grids {
    type Level = Level;

    fn open(self) -> Result<Input<Level>, Failure> {
        Ok(Input::Stream(
            Source::open_all(self.paths()?, Default::default()).map_err(Failure::Bad)?,
            self.rules,
        ))
    }
}

/// Whether `word` is meant as a move, even a wrong one, and not as a file.
fn is_move(word: &Path) -> bool {
    let text = word.to_string_lossy();
    let starts_well = matches!(text.as_bytes(), [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..]);
    (starts_well || text.contains('+')) && !text.contains(['.', '/']) && !word.exists()
}

/// Rows in the place of files are not read as a board, since they could as well be mistyped names.
fn refuse_rows(words: &[PathBuf]) -> Result<(), Failure> {
    let rows = words.iter().take_while(|word| !word.exists() && !is_move(word));
    let rows: Vec<_> = rows.map(|word| word.to_string_lossy()).collect();
    let is_row =
        |row: &str| row.len() == rows[0].len() && row.bytes().all(|b| b.is_ascii_alphanumeric());
    if rows.len() < 2 || !rows.iter().all(|row| is_row(row)) {
        return Ok(());
    }
    Err(Failure::Bad(format!(
        "no file is named {}; if these are the rows of a board, pipe them in after its size: echo {} {} {} | tripop grid ...",
        rows[0],
        rows.len(),
        rows[0].len(),
        rows.join(" ")
    )))
}
