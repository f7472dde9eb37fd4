//! The text files as build.rs packs them for a browser: in one stream, which is the smaller download.

use std::io::Read;
use std::sync::LazyLock;

const STREAM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/files.lzma"));
const LENGTHS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Each by its path.
pub fn built_in_files() -> &'static [(&'static str, &'static [u8])] {
    static FILES: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(unpack);
    &FILES
}

/// Any file that does not come out of the stream is reported as missing.
fn unpack() -> Vec<(&'static str, &'static [u8])> {
    let mut all = Vec::with_capacity(LENGTHS.iter().map(|(_, length)| length).sum());
    _ = lzma_rust2::LzmaReader::new_mem_limit(STREAM, u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut all));
    let mut rest = &*all.leak();
    LENGTHS.iter().map_while(|&(path, length)| Some((path, rest.split_off(..length)?))).collect()
}
