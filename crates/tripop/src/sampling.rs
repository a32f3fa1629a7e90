//! How far a share of sampled games can be trusted.

/// How far the true chance may lie from a `share` of so many games: the further end of Wilson's 95%
/// interval, which unlike a standard error is not 0 where no game or every game was won.
pub(crate) fn error(share: f64, games: usize) -> f64 {
    let weight = 1.96 * 1.96 / games as f64;
    let middle = (share + weight / 2.0) / (1.0 + weight);
    let reach = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt() / (1.0 + weight);
    (((middle - share).abs() + reach) * 1e4).ceil() / 1e4
}

/// Whether two samples, each a share of so many games, lie further apart than sampling explains.
///
/// The test is on the ratio of likelihoods, which holds for shares near 0 and 1 too. Samples of one
/// chance fail it less than once in a million, so a thousand levels pass it with three players each.
pub fn shares_differ(samples: [(f64, u64); 2]) -> bool {
    let samples = samples.map(|(share, games)| (share, games as f64));
    let pooled = samples.iter().map(|(share, games)| share * games).sum::<f64>()
        / (samples[0].1 + samples[1].1);
    let surprise =
        |seen: f64, expected: f64| if seen > 0.0 { seen * (seen / expected).ln() } else { 0.0 };
    let sum = samples.map(|(share, games)| {
        games * (surprise(share, pooled) + surprise(1.0 - share, 1.0 - pooled))
    });
    2.0 * (sum[0] + sum[1]) > 27.0
}
