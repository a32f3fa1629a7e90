//! Running `generate --tests`, for either puzzle.

use std::path::PathBuf;

use clap::Arg;
use clap::builder::ArgPredicate::IsPresent;
use tripop::counted;
use tripop_api::Series;
use tripop_judge::{Problem, Suite, Tiers, write_pack};

use crate::exit::{Exit, Failure, note, tell};
use crate::options::Options;
use crate::progress::Progress;

/// The flags that turn `generate` to writing a pack of tests.
#[derive(clap::Args)]
#[command(mut_arg("tiers", |tiers| tiers.requires("tests")))]
pub struct Pack<P: Problem> {
    /// Write a pack of NAME.in and NAME.out that aim at known mistakes, 100 unless --count is
    /// given. The sizes are then upper limits, by default those of `stress`
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "json", "plain"])]
    tests: Option<PathBuf>,
    /// Write the pack as a problem package for Kattis or DOMjudge, with both validators
    #[arg(long, requires = "tests")]
    kattis: bool,
    #[command(flatten)]
    tiers: Tiers<P>,
}

pub type ChainPack = Pack<tripop::chain::Level>;
pub type GridPack = Pack<tripop::grid::Level>;

/// Gives a flag another default where `--tests` is given.
pub fn in_a_pack(default: usize) -> impl FnOnce(Arg) -> Arg {
    move |flag| flag.default_value_if("tests", IsPresent, default.to_string())
}

/// Makes `--tests` refuse these flags.
pub fn not_in_a_pack(flags: &'static [&'static str]) -> impl FnOnce(Arg) -> Arg {
    move |tests| tests.conflicts_with_all(flags)
}

impl<P: Problem> Pack<P> {
    pub fn is_wanted(&self) -> bool {
        self.tests.is_some()
    }

    pub fn write(
        self,
        series: Series,
        rules: P::Choices,
        sizes: P::Sizes,
        options: &Options,
    ) -> Result<Exit, Failure> {
        let (Self { tests, kattis, tiers }, Series { seed, count, .. }) = (self, series);
        let (folder, progress) = (tests.unwrap_or_default(), Progress::new());
        let advance = |made| progress.set(made, "made", Some(made as f64 / count.0 as f64));
        write_pack(
            &folder,
            Suite {
                seed: seed.0,
                count: count.get(),
                sizes,
                tiers,
                rules,
                budget: options.claim(),
            },
            kattis,
            advance,
        )?;
        drop(progress);
        tell(&note(format!("wrote {} to {}", counted(count, "test"), folder.display())));
        Ok(Exit::Answered)
    }
}
