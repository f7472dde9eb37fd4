//! The render pipelines by name, and the shaders that they are built from.

use std::collections::BTreeMap;

use common::{Checksum, FileError, TextFile};
use serde::{Deserialize, Serialize};

use crate::Source;

/// A plain one leaves out what most frames do not need. On a phone's GPU, each value that is passed to
/// a fragment costs more than the arithmetic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Program {
    Fills,
    Cached,
    Scenery,
    /// With no tint and no veil.
    PlainStamps,
    Stamps,
    /// With no veil.
    PlainQuads,
    Quads,
    Particles,
    /// For a target that is sRGB, which the others cannot blend into in gamma space, or too large.
    Copy,
}

impl Program {
    /// In the order in which they are built.
    pub const ALL: [Self; 9] = [
        Self::Fills,
        Self::Cached,
        Self::Scenery,
        Self::PlainStamps,
        Self::Stamps,
        Self::PlainQuads,
        Self::Quads,
        Self::Particles,
        Self::Copy,
    ];

    pub(super) fn is_plain(self) -> bool {
        matches!(self, Self::PlainStamps | Self::PlainQuads)
    }

    /// Vertices to an instance. Scenery has no instances.
    pub(super) fn corners(self) -> usize {
        if self == Self::Particles { 3 } else { 4 }
    }

    pub(super) fn file(self) -> &'static str {
        match self {
            Self::Fills => "fills.wgsl",
            Self::Cached => "cached.wgsl",
            Self::Scenery => "scenery.wgsl",
            Self::PlainStamps | Self::Stamps => "stamps.wgsl",
            Self::PlainQuads | Self::Quads => "quads.wgsl",
            Self::Particles => "particles.wgsl",
            Self::Copy => "copy.wgsl",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shaders {
    pub(super) common: TextFile,
    pub(super) files: BTreeMap<Program, TextFile>,
    /// Whether each fragment adds a little light, in place of its colour.
    pub shows_overdraw: bool,
}

impl Shaders {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        let files = Program::ALL.into_iter().map(|it| Ok((it, source.shader(it.file())?)));
        Ok(Self {
            common: source.shader("common.wgsl")?,
            files: files.collect::<Result<_, FileError>>()?,
            shows_overdraw: false,
        })
    }

    /// Of their text, whatever its line ends.
    pub fn fingerprint(&self) -> String {
        let files = self.files.values().chain([&self.common]);
        let text = String::from_iter(files.flat_map(|file| file.text().lines()));
        format!("{:016x}", Checksum::of_bytes(text.as_bytes()).0)
    }
}
