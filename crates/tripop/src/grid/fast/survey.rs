//! Scores every move of a board, strip by strip, on one thread or on all.

use super::ranking::Ranking;
use super::{Scan, Scratch};
use crate::grid::Move;
use crate::limits::{Meter, Stopped};

/// Counts the legal moves into `ranking`, and offers it the best.
#[inline(always)]
pub(crate) fn survey(
    scan: &Scan,
    ranking: &mut Ranking<Move>,
    meter: &Meter,
) -> Result<(), Stopped> {
    #[cfg(feature = "parallel")]
    if scan.board.bytes().len() >= 20_000 && is_worth_threads(scan, ranking, meter) {
        return in_parallel(scan, ranking, meter.limits());
    }
    let mut scratch = Scratch::default();
    for strip in scan.strips() {
        scan.rank(strip, ranking, &mut scratch, meter)?;
        ranking.check()?;
    }
    Ok(())
}

/// Each thread holds a strip's moves too. Where those may not fit, one thread does the work, so
/// that the number of threads changes no answer.
#[cfg(feature = "parallel")]
fn is_worth_threads(scan: &Scan, ranking: &Ranking<Move>, meter: &Meter) -> bool {
    let moves = |strip: super::Strip| strip.indices.len() * scan.board.shape(strip.axis).1;
    let (strips, threads) = (|| scan.strips().map(moves), rayon::current_num_threads());
    let parts = ranking.bytes_for(strips().max().unwrap_or(0)).saturating_mul(threads);
    threads > 1 && meter.hold(ranking.bytes_for(strips().sum()).saturating_add(parts)).is_ok()
}

#[cfg(feature = "parallel")]
fn in_parallel(
    scan: &Scan,
    ranking: &mut Ranking<Move>,
    limits: &crate::Limits,
) -> Result<(), Stopped> {
    use rayon::prelude::*;
    let shared = std::sync::Mutex::new(ranking);
    let lock = || shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    let strips: Vec<_> = scan.strips().collect();
    strips.into_par_iter().try_for_each_init(Scratch::default, |scratch, strip| {
        limits.check()?;
        let mut part = lock().fork();
        scan.rank(strip, &mut part, scratch, &limits.meter())?;
        let mut ranking = lock();
        ranking.join(part);
        ranking.check()
    })
}
