//! A tight outline around what a large bitmap shows, so that its clear corners are not shaded.

use glam::{Vec2, vec2};

use super::bitmap::Bitmap;

const BANDS: usize = 4;
/// The bitmap is looked at in this many slices to a band.
const SLICES: usize = 16;
/// In 255ths of the width, like the margins.
const STEP: u8 = 3;
const SMALLEST_TEXELS: usize = 100 * 100;
/// A smaller saving is not worth three more instances.
const LEAST_SAVED_PIXELS: f32 = 8000.0;

/// Level bands of equal height. At the top of each, and at the very bottom, it has a left and a right margin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hull([[u8; 2]; BANDS + 1]);

impl Hull {
    pub fn of(bitmap: &Bitmap) -> Option<Self> {
        if bitmap.pixels.len() < SMALLEST_TEXELS {
            return None;
        }
        let room: [_; BANDS * SLICES] = std::array::from_fn(|slice| margins(bitmap, slice));
        let mut hull = Self([[0; 2]; BANDS + 1]);
        // All the corners move in by turns, so that none takes the room that its neighbours need.
        for _ in 0..u8::MAX / STEP {
            for (edge, side) in (0..=BANDS).flat_map(|edge| [(edge, 0), (edge, 1)]) {
                let mut tighter = hull;
                tighter.0[edge][side] += STEP;
                let [left, right] = tighter.0[edge];
                if left.checked_add(right).is_some() && tighter.clears(&room, edge, side) {
                    hull = tighter;
                }
            }
        }
        Some(hull)
    }

    /// Whether one side of the bands that meet at `edge` keeps within the room of each slice.
    fn clears(&self, room: &[[u8; 2]], edge: usize, side: usize) -> bool {
        let slices = edge.saturating_sub(1) * SLICES..(edge + 1).min(BANDS) * SLICES;
        slices.into_iter().all(|slice| {
            let [top, bottom] = [0, 1].map(|end| usize::from(self.0[slice / SLICES + end][side]));
            let margin = |down: usize| top * (SLICES - down) + bottom * down;
            let within = slice % SLICES;
            margin(within).max(margin(within + 1)) <= usize::from(room[slice][side]) * SLICES
        })
    }

    /// For a picture that covers this many pixels.
    pub fn is_worth_using(&self, pixels: f32) -> bool {
        let margins = self.0.windows(2).flatten().flatten().map(|&margin| f32::from(margin));
        pixels * margins.sum::<f32>() / (2 * BANDS * usize::from(u8::MAX)) as f32
            >= LEAST_SAVED_PIXELS
    }

    /// The corners of each, in order around it. The bitmap runs from -1 to 1.
    pub fn bands(self) -> [[Vec2; 4]; BANDS] {
        let ends = |edge: usize| {
            let [left, right] = self.0[edge].map(|margin| 1.0 - f32::from(margin) / 127.5);
            let y = edge as f32 / BANDS as f32 * 2.0 - 1.0;
            (vec2(-left, y), vec2(right, y))
        };
        std::array::from_fn(|band| {
            let (top, bottom) = (ends(band), ends(band + 1));
            [top.0, top.1, bottom.1, bottom.0]
        })
    }
}

/// How much of a slice is clear at its left and its right, less what filtering reaches.
fn margins(bitmap: &Bitmap, slice: usize) -> [u8; 2] {
    const REACH: usize = 2;
    let [width, height] = bitmap.size.to_array().map(|side| side as usize);
    let [top, bottom] = [slice, slice + 1].map(|edge| edge * height / (BANDS * SLICES));
    let rows = bitmap.pixels.chunks(width).take(bottom + REACH).skip(top.saturating_sub(REACH));
    let clear = rows.fold([width; 2], |[left, right], row| {
        let is_clear = |pixel: &&[u8; 4]| **pixel == [0; 4];
        [
            row.iter().take(left).take_while(is_clear).count(),
            row.iter().rev().take(right).take_while(is_clear).count(),
        ]
    });
    clear.map(|texels| (texels.saturating_sub(REACH) * usize::from(u8::MAX) / width) as u8)
}
