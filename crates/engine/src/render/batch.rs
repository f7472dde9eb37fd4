//! A frame's draw calls. The renderer makes them, and the model of a phone prices them.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::list::Layer;
use super::{Canvas, Particles, Program};

/// One draw call.
#[derive(Clone, Debug)]
pub(super) struct Batch {
    pub program: Program,
    pub layer: Layer,
    /// Of that program's instances, or of the scenery's indices.
    pub items: Range<usize>,
}

impl Canvas {
    /// Back to front.
    pub(super) fn batches(&self, particles: &Particles) -> ArrayVec<Batch, 7> {
        let (list, scenery) = (&self.list, &self.scenery);
        let (live_fills, cached_indices) = match self.cached_band() {
            Some(band) => (list.fills.len() - list.cached_fills, band.indices),
            None => (list.fills.len(), 0),
        };
        // Most frames are plain to the end, so it is quicker not to stop early.
        let bits = u32::from_ne_bytes;
        let is_plain =
            list.stamps.iter().fold(0, |any, it| any | !bits(it.tint) | bits(it.veil)) == 0;
        let stamps = if is_plain { Program::PlainStamps } else { Program::Stamps };
        let quads = |items: Range<usize>| {
            let is_plain =
                list.quads[items.clone()].iter().fold(0, |any, it| any | bits(it.veil)) == 0;
            (if is_plain { Program::PlainQuads } else { Program::Quads }, Layer::Quads, items)
        };
        let all = [
            (Program::Fills, Layer::Sky, 0..live_fills),
            (Program::Cached, Layer::Scenery, live_fills..list.fills.len()),
            (Program::Scenery, Layer::Scenery, cached_indices..scenery.indices.len()),
            (stamps, Layer::Stamps, 0..list.stamps.len()),
            quads(0..list.particles_at),
            (Program::Particles, Layer::Particles, 0..particles.births()),
            quads(list.particles_at..list.quads.len()),
        ];
        let shown =
            all.into_iter().filter(|(_, layer, items)| !items.is_empty() && self.shows(*layer));
        shown.map(|(program, layer, items)| Batch { program, layer, items }).collect()
    }

    /// Those that paint the cache, if this is the frame to do that in.
    pub(super) fn cache_batches(&self) -> Option<[Batch; 2]> {
        let band = self.scenery.band_to_paint(&self.list).filter(|_| self.shows(Layer::Scenery))?;
        Some([
            Batch { program: Program::Fills, layer: Layer::Sky, items: 0..self.list.fills.len() },
            Batch { program: Program::Scenery, layer: Layer::Scenery, items: 0..band.indices },
        ])
    }
}
