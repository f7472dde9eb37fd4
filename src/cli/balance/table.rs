//! What `reprieve balance` prints for a person to read.

use std::io::{self, Write};

use rules::play::{SideTally, Tally};

fn percent(count: u64, of: u64) -> f64 {
    100.0 * count as f64 / of.max(1) as f64
}

pub(super) fn print(output: &mut impl Write, tally: &Tally) -> io::Result<()> {
    let (intervals, matches) = (tally.intervals, tally.matches);
    let [low, high] = intervals.median_seconds;
    let median = tally.median_seconds;
    writeln!(output, "{:<24}{median:>8.1} s  95% interval {low:.1} to {high:.1}", "median length")?;
    for (name, count, [low, high]) in [
        ("left wins", tally.left_wins, intervals.left_wins),
        ("right wins", tally.right_wins, intervals.right_wins),
        ("draws", tally.draws, intervals.draws),
        ("with a reset", tally.with_reset, intervals.with_reset),
        ("reached sudden death", tally.reached_sudden_death, intervals.reached_sudden_death),
        ("won from 3 gems behind", tally.comebacks, intervals.comebacks),
    ] {
        let share = percent(count as u64, matches as u64);
        writeln!(
            output,
            "{name:<24}{share:>8.1} %  ({count} of {matches})  {low:.1} to {high:.1}"
        )?;
    }
    let (count, of) = (tally.neutrals_won_back, tally.neutrals_collected);
    writeln!(
        output,
        "{:<24}{:>8.1} %  ({count} of {of})",
        "neutral gems won back",
        percent(count, of)
    )?;

    writeln!(output, "\n{:<24}{:>8}{:>10}", "", "left", "right")?;
    let mut row = |name: &str, unit: &str, of: &dyn Fn(&SideTally) -> f64| {
        writeln!(output, "{name:<24}{:>8.1}{:>10.1} {unit}", of(&tally.left), of(&tally.right))
    };
    let mean = |total: u64| total as f64 / matches as f64;
    row("median first gem", "s", &|it| it.first_gem_seconds)?;
    row("time with no gem", "%", &|it| percent(it.counts.dry_ticks, it.counts.ticks))?;
    row("shots that pop", "%", &|it| percent(it.counts.pops, it.counts.shots))?;
    row("threats it could halve", "%", &|it| percent(it.counts.answerable, it.counts.threats))?;
    row("pressure sent", "a match", &|it| mean(it.counts.pressure_sent))?;
    row("pressure cancelled", "a match", &|it| mean(it.counts.pressure_cancelled))?;
    row("score", "a match", &|it| mean(it.counts.score))
}

pub(super) fn print_sweep_heading(output: &mut impl Write, key: &str) -> io::Result<()> {
    writeln!(output, "for each value of {key}, with 95% intervals")?;
    let [wins, length, resets, late] =
        ["left wins %", "median s", "with a reset %", "sudden death %"];
    writeln!(output, "{:>8}{wins:>22}{length:>22}{resets:>22}{late:>22}", "value")
}

pub(super) fn print_sweep_row(
    output: &mut impl Write,
    value: f64,
    tally: &Tally,
) -> io::Result<()> {
    let (intervals, share) =
        (tally.intervals, |count: usize| percent(count as u64, tally.matches as u64));
    write!(output, "{value:>8}")?;
    for (figure, [low, high]) in [
        (share(tally.left_wins), intervals.left_wins),
        (tally.median_seconds, intervals.median_seconds),
        (share(tally.with_reset), intervals.with_reset),
        (share(tally.reached_sudden_death), intervals.reached_sudden_death),
    ] {
        write!(output, "{:>22}", format!("{figure:.1} ({low:.1}-{high:.1})"))?;
    }
    writeln!(output)
}
