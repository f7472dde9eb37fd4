//! The files that are built into the binary.

pub const FONT: &[u8] = include_bytes!("../../assets/fonts/Quicksand-Bold.ttf");

/// Each text file under `assets/` and `shaders/`, by its path in the package. build.rs lists them.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
