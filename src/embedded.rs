//! The files that are built into the binary. Only this package holds them, and hands them down.

use engine::Source;

pub const FONT: &[u8] = include_bytes!("../assets/fonts/Quicksand-Bold.ttf");
pub const FONT_LICENCE: &str = include_str!("../assets/fonts/OFL.txt");
/// scripts/credits writes it: `# LICENCE`, and then a paragraph a line.
pub const LIBRARY_CREDITS: &str = include_str!("../assets/credits.txt");

/// With nothing from disk.
pub fn source() -> Source {
    Source { built_in: crate::platform::built_in_files(), ..Source::default() }
}
