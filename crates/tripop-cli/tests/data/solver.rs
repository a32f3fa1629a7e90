//! A mistaken solver as a program for `stress` to run: `solver PUZZLE MISTAKE [--contest]`.

#[path = "../../../tripop-twins/src/mistaken/mod.rs"]
#[expect(dead_code, reason = "the list of mistakes is for the tests")]
mod mistaken;

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let words: Vec<String> = env::args().collect();
    let answer = |input: String| mistaken::answer(&words[1], &words[2], &input);
    if words.len() > 3 {
        return fs::write("game.out", answer(fs::read_to_string("game.in")?));
    }
    print!("{}", answer(io::read_to_string(io::stdin())?));
    Ok(())
}
