//! One texture for every baked picture and glyph, filled as they are first drawn.

use etagere::{AtlasAllocator, size2};
use fnv::FnvHashMap;
use glam::{IVec2, UVec2, Vec2};

use super::DrawingId;
use super::bitmap::Bitmap;
use super::font::GlyphKey;
use super::hull::Hull;

/// GLES 3.0 promises only half of this, though phones offer it.
pub(super) const LONGEST_SIDE: u32 = 4096;

/// Enough for a duel on a screen of this size, as far as the GPU allows.
pub(super) fn size_for(screen: UVec2, longest_side: u32) -> UVec2 {
    let halves = [screen.min_element() <= 1200, screen.min_element() <= 720];
    UVec2::from(halves.map(|is_halved| (LONGEST_SIDE >> u32::from(is_halved)).min(longest_side)))
}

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
    pub hull: Option<Hull>,
}

/// A bitmap that has a place and is not on the GPU yet.
#[derive(Debug)]
pub(super) struct Patch {
    pub corner: IVec2,
    pub bitmap: Bitmap,
}

/// Keeps no pixels once they are uploaded: after [`clear`](Self::clear) they are baked again.
pub(super) struct Atlas {
    pub size: UVec2,
    allocator: AtlasAllocator,
    regions: FnvHashMap<Key, Region>,
    pub patches: Vec<Patch>,
    pub overflowed: bool,
}

impl Atlas {
    pub fn new(size: UVec2) -> Self {
        Self {
            size,
            allocator: AtlasAllocator::new(size2(size.x as i32, size.y as i32)),
            regions: FnvHashMap::default(),
            patches: Vec::new(),
            overflowed: false,
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.size);
    }

    /// True the first time that `key` is noted since the atlas was cleared.
    pub fn note(&mut self, key: Key) -> bool {
        self.regions.insert(key, Region::default()).is_none()
    }

    #[inline]
    pub fn region(&mut self, key: Key, bake: impl FnOnce() -> Bitmap) -> Region {
        match self.regions.get(&key) {
            Some(&region) => region,
            None if self.overflowed => Region::default(),
            None => self.add(key, bake()),
        }
    }

    fn add(&mut self, key: Key, bitmap: Bitmap) -> Region {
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
            hull: Hull::of(&bitmap),
        };
        self.regions.insert(key, region);
        self.patches.push(Patch { corner, bitmap });
        region
    }
}
