//! The files that are built into the binary.

pub const FONT: &[u8] = include_bytes!("../../assets/fonts/Quicksand-Bold.ttf");
pub const FONT_LICENCE: &str = include_str!("../../assets/fonts/OFL.txt");
/// scripts/credits writes it: `# LICENCE`, and then a paragraph a line.
pub const LIBRARY_CREDITS: &str = include_str!("../../assets/credits.txt");

/// Each text file under `assets/` and `shaders/`, by its path in the package. build.rs lists them.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
