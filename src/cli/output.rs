//! Writing results.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use common::FileError;
use serde::Serialize;

pub(super) fn print_json_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// Makes the file's folder too.
pub(super) fn write_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), FileError> {
    let attempt = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = BufWriter::new(File::create(path)?);
        write(&mut file)?;
        file.flush()
    };
    attempt()
        .map_err(|error| FileError::whole(path.display(), format!("cannot be written: {error}")))
}
