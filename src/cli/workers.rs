//! Runs many seeded bot games on every core, under a progress bar.

use std::num::NonZero;
use std::{panic, thread};

use indicatif::{ProgressBar, ProgressStyle};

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
