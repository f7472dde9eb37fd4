//! Leaves a log among the saves when the game panics, for the next start to offer.

use std::backtrace::Backtrace;
use std::collections::VecDeque;
use std::env::consts::{ARCH, OS};
use std::fmt::Display;
use std::sync::{Arc, Mutex};
use std::{io, panic};

use engine::save::Storage;

use crate::app::CRASH_LOG;

const MOST_BYTES: usize = 16 << 10;

static RECENT: Mutex<VecDeque<u8>> = Mutex::new(VecDeque::new());

/// Keeps the end of the log in memory.
pub(super) struct Recent;

impl io::Write for Recent {
    fn write(&mut self, message: &[u8]) -> io::Result<usize> {
        if let Ok(mut recent) = RECENT.lock() {
            recent.extend(message);
            let excess = recent.len().saturating_sub(MOST_BYTES);
            recent.drain(..excess);
        }
        Ok(message.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn record_panics(storage: Arc<dyn Storage>) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        // A release has no symbols. With the address of one known function, those that were kept
        // can name the rest.
        let (anchor, trace) = (record_panics as fn(_), Backtrace::force_capture());
        record(&*storage, format_args!("{cause}\n\nrecord_panics is at {anchor:p}\n{trace:#}"));
        usual(cause);
    }));
}

pub(super) fn record(storage: &dyn Storage, cause: impl Display) {
    // The panic may have come while this thread held the lock.
    let recent = RECENT.try_lock().map(|it| Vec::from(it.clone())).unwrap_or_default();
    let (version, recent) = (env!("CARGO_PKG_VERSION"), String::from_utf8_lossy(&recent));
    let log =
        format!("Reprieve {version} on {OS} {ARCH}\n\n{cause}\n\nThe log before it:\n{recent}");
    _ = storage.write(CRASH_LOG, &log);
}
