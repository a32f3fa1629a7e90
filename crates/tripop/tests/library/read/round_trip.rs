//! Random puzzles, written in a random form and encoding, are read back as they were.

use tripop::{ParseError, Random, Record, chain, grid};

use super::cuts::{Records, chains, grids, options};

fn word(random: &mut Random, symbols: &str, length: usize) -> String {
    (0..length).map(|_| char::from(random.pick(symbols.as_bytes()))).collect()
}

/// The text as some program might save it.
fn saved(random: &mut Random, lines: &[String]) -> Vec<u8> {
    let end = random.pick(&["\n", "\r\n", "\r", " \n", "\n\n", "\n# note\n"]);
    let text = lines.join(end) + random.pick(&["", end]);
    let text = if random.chance(30) { text.to_lowercase() } else { text };
    match random.below(4) {
        0 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{FEFF}{text}").into_bytes(),
        _ => text.into_bytes(),
    }
}

fn values<T>(records: Records<T>) -> Vec<Result<T, ParseError>> {
    records.unwrap().into_iter().map(|Record { value, .. }| value).collect()
}

fn chain_lines(random: &mut Random) -> (Vec<chain::Puzzle>, Vec<String>) {
    let (form, gap) = (random.below(6), random.pick(&[" ", "\t", ",", ";", " , "]));
    let mut lines = Vec::from_iter((form == 5).then(|| ["Hand", "par", "Board"].join(gap)));
    let puzzle = |_| {
        let lengths = (random.between(usize::from(form % 5 == 0), 30), random.between(1, 6));
        let (board, hand) = (word(random, "RYBG07", lengths.0), word(random, "RYBG07", lengths.1));
        let hand = if random.chance(10) { "*".to_owned() } else { hand };
        lines.extend(match form {
            0 => vec![format!("{board}{gap}{hand}")],
            1 => vec![format!("\"{board}\"{gap}\"{hand}\"")],
            2 => vec![format!("Input: board = \"{board}\", hand = \"{hand}\"")],
            3 => vec![format!("\"{board}\""), format!("\"{hand}\"")],
            4 => vec![format!("{{\"hand\":\"{hand}\","), format!("\"board\":\"{board}\"}}")],
            _ => vec![[hand.as_str(), "-1", &board].join(gap)],
        });
        chain::Puzzle::parse(&board, &hand, Default::default()).unwrap()
    };
    ((0..25).map(puzzle).collect(), lines)
}

fn grid_lines(random: &mut Random) -> (Vec<grid::Board>, Vec<String>) {
    let mut lines = Vec::new();
    let (form, symbols) = (random.below(4), random.pick(&["ABC.", "123", "AB12."]));
    let gap = random.pick(&["", " ", "\t", ",", "; ", " | "]);
    let board = |_| {
        let (height, width) = (random.between(1, 4), random.pick(&[1, 2, 2, 3, 11, 40]));
        let rows: Vec<String> = (0..height).map(|_| word(random, symbols, width)).collect();
        let cells = |row: &String| row.chars().map(String::from).collect::<Vec<_>>();
        match form {
            0 => lines.push(format!("{{\"board\": {rows:?}}}")),
            1 => lines.push(format!("{:?}", rows.iter().map(cells).collect::<Vec<_>>())),
            2 if width > 1 => lines.push(format!("{height} {width} {}", rows.join(" "))),
            _ => {
                lines.push(format!("{height} {width}"));
                lines.extend(rows.iter().map(|row| cells(row).join(gap)));
            }
        }
        grid::Board::from_rows(rows).unwrap()
    };
    ((0..6).map(board).collect(), lines)
}

#[test]
fn what_is_written_is_read_back() {
    for seed in 0..400 {
        let random = &mut Random::new(seed, 0);
        let options = options(seed % 2 == 0, false);
        let (puzzles, lines) = chain_lines(random);
        assert_eq!(
            values(chains(&saved(random, &lines), &options)),
            Vec::from_iter(puzzles.into_iter().map(Ok)),
            "{lines:?}"
        );
        let (boards, lines) = grid_lines(random);
        assert_eq!(
            values(grids(&saved(random, &lines), &options)),
            boards.into_iter().map(|board| Ok(board.into())).collect::<Vec<_>>(),
            "{lines:?}"
        );
    }
}

#[test]
fn damaged_text_gives_the_same_records_however_it_is_cut() {
    for seed in 0..600 {
        let random = &mut Random::new(seed, 1);
        let lines = if seed % 2 == 0 { chain_lines(random).1 } else { grid_lines(random).1 };
        let mut bytes = saved(random, &lines);
        for _ in 0..random.between(1, 8) {
            let at = random.below(bytes.len());
            bytes[at] = random.pick(b"\n\r\t \"',;|#[]{}:=\\*-1aZ\x1B\x9B\xC3\xEF\0");
        }
        let options = options(random.chance(50), random.chance(20));
        let (chains, grids) = (chains(&bytes, &options), grids(&bytes, &options));
        assert!(if seed % 2 == 0 { chains.is_ok() } else { grids.is_ok() }, "{lines:?} vanished");
    }
}
