//! One texture for every baked picture and glyph, filled as they are first drawn.

use etagere::{AtlasAllocator, size2};
use fnv::FnvHashMap;
use glam::{IVec2, UVec2, Vec2};
use swash::GlyphId;

use super::DrawingId;
use super::bitmap::Bitmap;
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
    /// No bitmap: a note that a set of them has been baked, by a hash of its name.
    Rehearsal(u64),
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

/// The glyphs of one size, filled or outlined. It is good until the atlas is cleared.
#[derive(Clone, Copy)]
pub(super) struct Strike(usize);

/// Keeps no pixels once they are uploaded: after [`clear`](Self::clear) they are baked again.
pub(super) struct Atlas {
    pub size: UVec2,
    allocator: AtlasAllocator,
    regions: FnvHashMap<Key, Region>,
    /// Glyphs are most of what a frame looks up, so they are found by index: their strike's, then their own.
    strikes: Vec<Vec<Option<Region>>>,
    strike_indices: FnvHashMap<(u16, bool), Strike>,
    pub patches: Vec<Patch>,
    pub overflowed: bool,
}

impl Atlas {
    pub fn new(size: UVec2) -> Self {
        Self {
            size,
            allocator: AtlasAllocator::new(size2(size.x as i32, size.y as i32)),
            regions: FnvHashMap::default(),
            strikes: Vec::new(),
            strike_indices: FnvHashMap::default(),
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
            None => {
                let region = self.add(bake);
                self.regions.insert(key, region);
                region
            }
        }
    }

    pub fn strike(&mut self, size_px: u16, is_outline: bool) -> Strike {
        *self.strike_indices.entry((size_px, is_outline)).or_insert_with(|| {
            self.strikes.push(Vec::new());
            Strike(self.strikes.len() - 1)
        })
    }

    #[inline]
    pub fn glyph(&mut self, strike: Strike, id: GlyphId, bake: impl FnOnce() -> Bitmap) -> Region {
        let (Strike(strike), id) = (strike, usize::from(id));
        if let Some(&Some(region)) = self.strikes[strike].get(id) {
            return region;
        }
        let (region, glyphs) = (self.add(bake), &mut self.strikes[strike]);
        glyphs.resize(glyphs.len().max(id + 1), None);
        *glyphs[id].insert(region)
    }

    #[cold]
    fn add(&mut self, bake: impl FnOnce() -> Bitmap) -> Region {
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
            hull: Hull::of(&bitmap),
        };
        self.patches.push(Patch { corner, bitmap });
        region
    }
}
