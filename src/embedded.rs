//! The files that are built into the binary. Only this package holds them, and hands them down.

use engine::Source;

pub const FONT: &[u8] = include_bytes!("../assets/fonts/Quicksand-Bold.ttf");
pub const FONT_LICENCE: &str = include_str!("../assets/fonts/OFL.txt");
/// scripts/credits writes it: `# LICENCE`, and then a paragraph a line.
pub const LIBRARY_CREDITS: &str = include_str!("../assets/credits.txt");

/// Each text file under `assets/`, `shaders/` and `scenarios/`, deflated, by its path. build.rs packs them.
#[cfg(not(target_family = "wasm"))]
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(target_family = "wasm")]
static FILES: std::sync::LazyLock<Vec<(&str, &[u8])>> = std::sync::LazyLock::new(unpack);

/// A browser's files come as one stream. Any that did not come out of it are reported as missing.
#[cfg(target_family = "wasm")]
fn unpack() -> Vec<(&'static str, &'static [u8])> {
    use std::io::Read;

    const STREAM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/files.lzma"));
    const LENGTHS: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
    let mut all = Vec::with_capacity(LENGTHS.iter().map(|(_, length)| length).sum());
    _ = lzma_rust2::LzmaReader::new_mem_limit(STREAM, u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut all));
    let mut rest = &*all.leak();
    LENGTHS.iter().map_while(|&(path, length)| Some((path, rest.split_off(..length)?))).collect()
}

/// With nothing from disk.
pub fn source() -> Source {
    #[cfg(not(target_family = "wasm"))]
    let built_in = FILES;
    #[cfg(target_family = "wasm")]
    let built_in = FILES.as_slice();
    Source { built_in, ..Source::default() }
}
