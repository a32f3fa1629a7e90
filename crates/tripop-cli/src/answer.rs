//! Running a verb that answers puzzles, so that none of its files is lost to another.

use std::path::{Path, PathBuf};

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
        let svg = svg.as_deref().map(|path| ("--svg", path));
        Files::open(puzzles.open()?, &options, svg)?.answer(Box::new(request), &options)
    }
}

/// The input of a run, where its answers go, and the picture or the page that it writes beside them.
pub struct Files<P: Puzzle> {
    input: Input<P>,
    output: Output,
    pub beside: Option<Output>,
    /// Whether the output replaces the input.
    is_in_place: bool,
}

impl<P: Puzzle> Files<P> {
    /// `beside` is a flag and the path that it names.
    pub fn open(
        input: Input<P>,
        options: &Options,
        beside: Option<(&str, &Path)>,
    ) -> Result<Self, Failure> {
        let ((flag, path), output) = (beside.unzip(), Output::create(options.output.as_deref())?);
        let beside = path.map(|path| Output::create(Some(path))).transpose()?;
        let is_in_place = check_places(&input, &output, flag.zip(beside.as_ref()))?;
        Ok(Self { input, output, beside, is_in_place })
    }

    /// What is still `beside` gets the picture, but only if the input is one good puzzle.
    pub fn answer(self, request: Box<dyn Request<P>>, options: &Options) -> Result<Exit, Failure> {
        let Self { input, mut output, beside: mut drawing, is_in_place } = self;
        let takes_one = drawing.is_some();
        let format = match drawing.take_if(|drawing| drawing.is_stdout() && output.is_stdout()) {
            Some(_) => Format::Picture,
            None if options.json => Format::Json,
            None => Format::Text { colored: output.is_colored() },
        };
        let (budget, source) = (options.claim(), input.names());
        let form = Form { request, budget, format, draws: drawing.is_some(), source };
        let summary = batch::run(form, input, &mut output)?;
        let stays = |mend| {
            format!("{} stays as it was: {mend}, or name another file for the answers", output.name)
        };
        match summary.exit {
            Exit::Unknown if is_in_place => return Err(Failure::Unknown(stays("raise the limit"))),
            Exit::Bad if is_in_place => return Err(Failure::Bad(stays("mend its errors"))),
            _ => {}
        }
        if let Some((drawing, picture)) =
            drawing.zip(summary.picture).filter(|_| summary.count == 1)
        {
            drawing.finish(picture)?;
        }
        output.commit()?;
        let too_many =
            "--svg draws one puzzle, and the input holds more: give each a run of its own";
        if takes_one && summary.count > 1 { Err(Failure::bad(too_many)) } else { Ok(summary.exit) }
    }
}

/// Refuses files that would destroy or feed each other. Says whether the output replaces the input.
fn check_places<P: Puzzle>(
    input: &Input<P>,
    output: &Output,
    beside: Option<(&str, &Output)>,
) -> Result<bool, Failure> {
    let is_input = |place: Option<&Place>| input.holds(place);
    let is_in_place = is_input(output.place.as_ref());
    let clash = match beside.filter(|(_, file)| file.place.is_some()) {
        Some((flag, file)) if is_input(file.place.as_ref()) => &format!("{flag} names the input"),
        Some((flag, file))
            if file.place == output.place && !(file.is_stdout() && output.is_stdout()) =>
        {
            &format!("{flag} names the file of the answers")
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
