//! The files that are built into the binary. Only this package holds them, and hands them down.

use std::io;
use std::sync::LazyLock;

use engine::Source;
use lzma_rust2::LzmaReader;

pub const FONT: &[u8] = include_bytes!("../assets/fonts/Quicksand-Bold.ttf");
pub const FONT_LICENCE: &str = include_str!("../assets/fonts/OFL.txt");
/// scripts/credits writes it: `# LICENCE`, and then a paragraph a line.
pub const LIBRARY_CREDITS: &str = include_str!("../assets/credits.txt");

/// The text files under `assets/`, `shaders/` and `scenarios/`, as build.rs packs them.
const STREAM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/files.lzma"));
const LENGTHS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/lengths.rs"));

/// With nothing from disk.
pub fn source() -> Source {
    static FILES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(unpack);
    Source { built_in: &FILES, ..Source::default() }
}

/// Any file that does not come out of the stream is reported as missing.
fn unpack() -> Vec<(&'static str, &'static str)> {
    let all = LzmaReader::new_mem_limit(STREAM, u32::MAX, None).and_then(io::read_to_string);
    let mut rest = &*Box::leak(all.unwrap_or_default().into_boxed_str());
    let next = |&(path, length)| {
        let text;
        (text, rest) = rest.split_at_checked(length)?;
        Some((path, text))
    };
    LENGTHS.iter().map_while(next).collect()
}
