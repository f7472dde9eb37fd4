//! The text files under `assets/`, `shaders/` and `scenarios/`, as build.rs packs them.

/// Each deflated, by its path.
pub fn built_in_files() -> &'static [(&'static str, &'static [u8])] {
    include!(concat!(env!("OUT_DIR"), "/files.rs"))
}
