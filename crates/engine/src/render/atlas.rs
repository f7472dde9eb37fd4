//! One texture for every baked picture and glyph, filled as they are first drawn.

use etagere::{AtlasAllocator, size2};
use fnv::FnvHashMap;
use glam::{IVec2, Vec2};

use super::DrawingId;
use super::bitmap::Bitmap;
use super::font::GlyphKey;

/// The largest texture that every GLES 3.0 device offers.
pub(super) const ATLAS_SIDE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Picture {
        drawing: DrawingId,
        part: Option<&'static str>,
        width_px: u16,
    },
    Glyph(GlyphKey),
    /// No bitmap: a note that a set of them has been baked.
    Rehearsal(&'static str, u16),
}

/// Where a bitmap went. The default has no area, and stands for one that found no room.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Region {
    pub texels: [u16; 4],
    pub offset: Vec2,
    pub size: Vec2,
}

/// A bitmap that has a place and is not on the GPU yet.
#[derive(Debug)]
pub(super) struct Patch {
    pub corner: IVec2,
    pub bitmap: Bitmap,
}

/// Keeps no pixels once they are uploaded: after [`clear`](Self::clear) they are baked again.
pub(super) struct Atlas {
    allocator: AtlasAllocator,
    regions: FnvHashMap<Key, Region>,
    pub patches: Vec<Patch>,
    pub overflowed: bool,
}

impl Atlas {
    pub fn new() -> Self {
        Self {
            allocator: AtlasAllocator::new(size2(ATLAS_SIDE as i32, ATLAS_SIDE as i32)),
            regions: FnvHashMap::default(),
            patches: Vec::new(),
            overflowed: false,
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// True the first time that `key` is noted since the atlas was cleared.
    pub fn note(&mut self, key: Key) -> bool {
        self.regions.insert(key, Region::default()).is_none()
    }

    pub fn region(&mut self, key: Key, bake: impl FnOnce() -> Bitmap) -> Region {
        if let Some(&region) = self.regions.get(&key) {
            return region;
        }
        if self.overflowed {
            return Region::default();
        }
        let bitmap = bake();
        let Some(place) = self.allocator.allocate(size2(bitmap.size.x, bitmap.size.y)) else {
            self.overflowed = true;
            return Region::default();
        };
        let corner = IVec2::from(place.rectangle.min.to_array());
        let far = corner + bitmap.size;
        let region = Region {
            texels: [corner.x, corner.y, far.x, far.y].map(|texel| texel as u16),
            offset: bitmap.offset.as_vec2(),
            size: bitmap.size.as_vec2(),
        };
        self.regions.insert(key, region);
        self.patches.push(Patch { corner, bitmap });
        region
    }
}
