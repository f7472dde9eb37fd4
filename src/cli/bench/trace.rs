//! Records the spans of some work, in the format of Chrome's traces, which Perfetto opens.

use std::io::{self, Read, Write};
use std::panic::resume_unwind;
use std::path::Path;
use std::thread;

use tracing::Level;
use tracing_chrome::ChromeLayerBuilder;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::cli::Failure;
use crate::cli::output::write_file;

/// With no `path`, it only does the work.
pub(super) fn traced(
    path: Option<&Path>,
    work: impl FnOnce() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(path) = path else { return work() };
    // The layer would panic at a full disk, so it writes into a pipe.
    let (mut reader, writer) = io::pipe()?;
    thread::scope(|scope| {
        let saving = scope.spawn(move || {
            let mut trace = Vec::new();
            reader.read_to_end(&mut trace).map(|_| trace)
        });
        let (layer, flush) = ChromeLayerBuilder::new()
            .writer(writer)
            .include_args(true)
            .include_locations(false)
            .build();
        let ours = Targets::new().with_target("reprieve", Level::DEBUG);
        let worked = tracing::subscriber::with_default(
            tracing_subscriber::registry().with(layer).with(ours),
            work,
        );
        drop(flush);
        let trace = saving.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        write_file(path, |file| file.write_all(&trace))?;
        worked
    })
}
