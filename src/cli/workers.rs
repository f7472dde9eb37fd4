//! Runs many seeded bot games on every core, under a progress bar.

use std::num::NonZero;
use std::{panic, thread};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

/// The flags of every command that sums up a bot's runs.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct Batch {
    /// How many runs to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// The first run's seed; each later run adds one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object instead of a table
    #[arg(long)]
    pub json: bool,
}

impl Batch {
    /// What `play` gives for each run's seed, in no set order.
    pub fn play<T: Send>(self, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
        play_all(self.runs, |index| play(self.seed.wrapping_add(index.into())))
    }
}

/// What `play` gives for each number below `count`, in no set order.
pub(super) fn play_all<T: Send>(count: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let progress = &ProgressBar::new(count.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (workers, play) = (thread::available_parallelism().map_or(1, NonZero::get), &play);
    let share = move |worker: u32| -> Vec<T> {
        (worker..count).step_by(workers).map(play).inspect(|_| progress.inc(1)).collect()
    };
    let results = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..workers as u32).map(|worker| scope.spawn(move || share(worker))).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.flat_map(|share| share.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    });
    progress.finish_and_clear();
    results
}

/// Of an even number, the upper one.
pub(super) fn median(mut figures: Vec<u32>) -> Option<u32> {
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied()
}
