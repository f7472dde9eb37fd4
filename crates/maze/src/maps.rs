//! Reads maps that are not on the set list: a designer's on disk, and those of earlier releases.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use common::{FileError, TextFile};
use engine::Source;
use rules::maze::{Level, Map, read_map};

pub fn read_map_from_disk(path: &Path) -> Result<Map, FileError> {
    read_map(path, |part| open_on_disk(path, part))
}

/// The map on disk and the files that it names, as far as it can be read.
pub fn files_of_map(path: &Path) -> Vec<PathBuf> {
    let files = RefCell::new(Vec::new());
    _ = read_map(path, |part| {
        files.borrow_mut().push(part.to_owned());
        open_on_disk(path, part)
    });
    files.into_inner()
}

/// A map may not name a pipe or a terminal, since reading one can wait for ever.
fn open_on_disk(map: &Path, part: &Path) -> Result<TextFile, FileError> {
    if part != map && part.exists() && !part.is_file() {
        return Err(FileError::whole(part.display(), "it is not an ordinary file"));
    }
    TextFile::read(part)
}

/// The map on which a run in format 1 or 2 of the save began, by the checksum of its text.
pub(super) fn earlier_level(source: &Source, checksum: u64) -> Option<Level> {
    let open = |path: &Path| source.shipped(&path.to_string_lossy().replace('\\', "/"));
    let path = format!("assets/maze/earlier/{checksum}.tmx");
    read_map(Path::new(&path), open).ok().map(|map| map.level)
}
