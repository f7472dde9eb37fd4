//! Sums up many bot matches into the figures that the balance is judged by.

use common::Ticks;
use serde::Serialize;

use super::match_record::{MatchRecord, SideCounts};
use crate::duel::Seat;

/// The standard deviations on each side of a 95% confidence interval.
const Z: f64 = 1.96;

/// The JSON of `reprieve balance`. Fields are added, never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub matches: usize,
    pub left_wins: usize,
    pub right_wins: usize,
    pub draws: usize,
    /// On the match clock.
    pub median_seconds: f64,
    pub with_reset: usize,
    pub reached_sudden_death: usize,
    /// Won by a side that had been 3 gems or more behind.
    pub comebacks: usize,
    /// Of those, by the side that was the first to be so far behind.
    pub won_by_first_to_trail: usize,
    pub neutrals_collected: u64,
    /// Of those collected, by the side that had lost them.
    pub neutrals_won_back: u64,
    pub powers_fired: u64,
    pub left: SideTally,
    pub right: SideTally,
    pub intervals: Intervals,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SideTally {
    pub first_gem_seconds: f64,
    #[serde(flatten)]
    pub counts: SideCounts,
}

/// 95% confidence intervals: of the median in seconds, and of the others as percentages of the matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Intervals {
    pub left_wins: [f64; 2],
    pub right_wins: [f64; 2],
    pub draws: [f64; 2],
    pub median_seconds: [f64; 2],
    pub with_reset: [f64; 2],
    pub reached_sudden_death: [f64; 2],
    pub comebacks: [f64; 2],
}

impl Tally {
    /// There must be at least one record.
    pub fn of(records: &[MatchRecord]) -> Self {
        let count = |test: fn(&MatchRecord) -> bool| records.iter().filter(|it| test(it)).count();
        let [left, right] = Seat::BOTH.map(|seat| {
            let mut counts = SideCounts::default();
            records.iter().for_each(|record| counts += record.sides[seat]);
            let (first_gem_seconds, _) = median(records.iter().map(|it| it.first_gems[seat]));
            SideTally { first_gem_seconds, counts }
        });
        let (median_seconds, median_interval) = median(records.iter().map(|record| record.length));
        let left_wins = count(|record| record.winner == Some(Seat::First));
        let right_wins = count(|record| record.winner == Some(Seat::Second));
        let draws = count(|record| record.winner.is_none());
        let with_reset = count(|record| record.had_reset);
        let reached_sudden_death = count(|record| record.reached_sudden_death);
        let comebacks = count(|record| record.was_comeback);
        let interval = |count| wilson_interval(count, records.len());
        Self {
            matches: records.len(),
            left_wins,
            right_wins,
            draws,
            median_seconds,
            with_reset,
            reached_sudden_death,
            comebacks,
            won_by_first_to_trail: count(|it| {
                it.winner.is_some() && it.winner == it.first_to_trail
            }),
            neutrals_collected: left.counts.neutrals_collected + right.counts.neutrals_collected,
            neutrals_won_back: left.counts.neutrals_won_back + right.counts.neutrals_won_back,
            powers_fired: left.counts.powers_fired + right.counts.powers_fired,
            left,
            right,
            intervals: Intervals {
                left_wins: interval(left_wins),
                right_wins: interval(right_wins),
                draws: interval(draws),
                median_seconds: median_interval,
                with_reset: interval(with_reset),
                reached_sudden_death: interval(reached_sudden_death),
                comebacks: interval(comebacks),
            },
        }
    }
}

/// In percent, to a tenth. Unlike the normal approximation, it holds near 0 and 100.
fn wilson_interval(count: usize, total: usize) -> [f64; 2] {
    let (count, total) = (count as f64, total as f64);
    let reach = Z * (count * (total - count) / total + Z * Z / 4.0).sqrt();
    [-reach, reach]
        .map(|it| (1000.0 * (count + Z * Z / 2.0 + it) / (total + Z * Z)).round().abs() / 10.0)
}

/// In seconds, with an interval from the order statistics, which assumes no shape of the spread.
fn median(times: impl Iterator<Item = Ticks>) -> (f64, [f64; 2]) {
    let mut times = Vec::from_iter(times);
    times.sort();
    let count = times.len();
    let seconds = |index: usize| f64::from(times[index].0) / f64::from(Ticks::PER_SECOND);
    let outside = ((count as f64 - Z * (count as f64).sqrt()) / 2.0 - 0.5).max(0.0) as usize;
    let middle = (seconds((count - 1) / 2) + seconds(count / 2)) / 2.0;
    (middle, [seconds(outside), seconds(count - 1 - outside)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_the_textbook_ones() {
        assert_eq!(wilson_interval(50, 100), [40.4, 59.6]);
        assert_eq!(wilson_interval(0, 10), [0.0, 27.8]);
        // The 40th and the 61st of a hundred.
        assert_eq!(median((1..=100).map(|it| Ticks(60 * it))), (50.5, [40.0, 61.0]));
    }
}
