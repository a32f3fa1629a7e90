//! Running a verb that answers puzzles, so that none of its files is lost to another.

use std::io::Write;
use std::path::PathBuf;

use same_file::Handle;
use tripop_api::{Puzzle, Request, Verb};

use crate::batch;
use crate::exit::{Exit, Failure};
use crate::form::{Form, Format};
use crate::input::Input;
use crate::options::Options;
use crate::output::Output;
use crate::place::Place;

/// The arguments that name a verb's puzzles.
pub trait Puzzles: clap::Args {
    type Level: Puzzle;

    fn open(self) -> Result<Input<Self::Level>, Failure>;
}

/// A request, with where its puzzles come from and where its answers go.
#[derive(clap::Args)]
pub struct Asked<P: Puzzles, V: clap::Args> {
    #[command(flatten)]
    pub puzzles: P,
    #[command(flatten)]
    pub request: V,
    #[command(flatten)]
    pub options: Options,
}

/// A request whose reply can be drawn.
#[derive(clap::Args)]
#[command(mut_arg("question", |flag| flag.requires("svg")))]
pub struct Drawn<P: Puzzles, V: clap::Args> {
    /// Also draw the explanation of one puzzle to FILE; `-` prints the picture in place of the text
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    asked: Asked<P, V>,
}

impl<P: Puzzles, V: clap::Args + Verb<Level = P::Level>> Asked<P, V> {
    pub fn run(self) -> Result<Exit, Failure> {
        Drawn { svg: None, asked: self }.run()
    }
}

impl<P: Puzzles, V: clap::Args + Verb<Level = P::Level>> Drawn<P, V> {
    pub fn run(self) -> Result<Exit, Failure> {
        let Self { svg, asked: Asked { puzzles, request, options } } = self;
        answer(puzzles.open()?, Box::new(request), &options, svg)
    }
}

/// A picture is written only if the input is one good puzzle.
pub fn answer<P: Puzzle>(
    input: Input<P>,
    request: Box<dyn Request<P>>,
    options: &Options,
    svg: Option<PathBuf>,
) -> Result<Exit, Failure> {
    let mut output = Output::create(options.output.as_deref())?;
    let mut drawing = svg.as_deref().map(|path| Output::create(Some(path))).transpose()?;
    let is_in_place = check_places(&input, &output, drawing.as_ref())?;
    let format = match drawing.take_if(|drawing| drawing.is_stdout() && output.is_stdout()) {
        Some(_) => Format::Picture,
        None if options.json => Format::Json,
        None => Format::Text { colored: output.is_colored() },
    };
    let (budget, source) = (options.claim(), input.names());
    let form = Form { request, budget, format, draws: drawing.is_some(), source };
    let summary = batch::run(form, input, &mut output)?;
    if is_in_place && matches!(summary.exit, Exit::Unknown | Exit::Bad) {
        let (failure, mend): (fn(_) -> _, _) = match summary.exit {
            Exit::Unknown => (Failure::Unknown, "raise the limit"),
            _ => (Failure::Bad, "mend its errors"),
        };
        return Err(failure(format!(
            "{} stays as it was: {mend}, or name another file for the answers",
            output.name
        )));
    }
    if let Some((mut drawing, picture)) =
        drawing.zip(summary.picture).filter(|_| summary.count == 1)
    {
        drawing.write_all(picture.as_bytes()).map_err(|error| drawing.failure(&error))?;
        drawing.commit()?;
    }
    output.commit()?;
    if svg.is_some() && summary.count > 1 {
        let advice = "give each a run of its own";
        return Err(Failure::Bad(format!(
            "--svg draws one puzzle, and the input holds more: {advice}"
        )));
    }
    Ok(summary.exit)
}

/// Refuses files that would destroy or feed each other. Says whether the output replaces the input.
fn check_places<P: Puzzle>(
    input: &Input<P>,
    output: &Output,
    drawing: Option<&Output>,
) -> Result<bool, Failure> {
    let is_input = |place: Option<&Place>| input.holds(place);
    let is_in_place = is_input(output.place.as_ref());
    let clash = match drawing.filter(|drawing| drawing.place.is_some()) {
        Some(drawing) if is_input(drawing.place.as_ref()) => "--svg names the input",
        Some(drawing)
            if drawing.place == output.place && !(drawing.is_stdout() && output.is_stdout()) =>
        {
            "--svg names the file of the answers"
        }
        _ if is_in_place && input.has_several_files() => {
            "the answers would go to one of the inputs"
        }
        _ if is_in_place && !output.is_replaced() => "the answers are added to the input",
        _ if is_input(Place::of(Handle::stderr()).as_ref()) => "errors are added to the input",
        _ => return Ok(is_in_place),
    };
    Err(Failure::Bad(format!("{clash}: give each a file of its own")))
}
