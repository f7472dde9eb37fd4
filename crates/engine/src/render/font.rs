//! Shapes strings into glyphs, and glyphs into bitmaps. Lengths are in ems.

use std::rc::Rc;

use fnv::FnvHashMap;
use glam::{IVec2, ivec2};
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::{Join, Stroke};
use swash::{FontRef, GlyphId};

use super::bitmap::Bitmap;

/// The width of the stroke that makes a glyph's outline; half of it shows.
const OUTLINE: f32 = 0.2;
/// Quicksand's bold is light for a game, so every glyph is thickened by this much.
const WEIGHT: f32 = 0.012;
/// Added to each space, or outlines would join one word to the next.
const WORD_GAP: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
pub(super) struct GlyphKey {
    pub id: GlyphId,
    pub size_px: u16,
    pub outline: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub id: GlyphId,
    /// From the pen to the glyph's origin.
    pub inset: f32,
    pub advance: f32,
    /// The first character that it stands for.
    pub character: char,
    pub is_blank: bool,
}

pub struct Font {
    face: FontRef<'static>,
    shaper: ShapeContext,
    scaler: ScaleContext,
    shaped: FnvHashMap<Box<str>, Rc<[Glyph]>>,
    /// By character, as far as ASCII goes: reading the font's tables is slow.
    unshaped: [Glyph; 128],
}

impl Font {
    pub fn parse(bytes: &'static [u8]) -> Option<Self> {
        let face = FontRef::from_index(bytes, 0)?;
        Some(Self {
            face,
            unshaped: std::array::from_fn(|code| look_up(face, char::from(code as u8))),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            shaped: FnvHashMap::default(),
        })
    }

    /// Kerned, and remembered for good: text that keeps changing goes through `unshaped` instead.
    pub(super) fn shaped(&mut self, text: &str) -> Rc<[Glyph]> {
        if let Some(glyphs) = self.shaped.get(text) {
            return Rc::clone(glyphs);
        }
        let mut shaper = self.shaper.builder(self.face).size(1.0).features([("liga", 0)]).build();
        shaper.add_str(text);
        let mut glyphs = Vec::new();
        shaper.shape_with(|cluster| {
            let character = text[cluster.source.to_range()].chars().next().unwrap_or(' ');
            let is_blank = character.is_whitespace();
            if cluster.glyphs.is_empty() {
                glyphs.push(Glyph { id: 0, inset: 0.0, advance: 0.0, character, is_blank });
            }
            glyphs.extend(cluster.glyphs.iter().map(|glyph| Glyph {
                id: glyph.id,
                inset: glyph.x,
                advance: glyph.advance + if character == ' ' { WORD_GAP } else { WEIGHT },
                character,
                is_blank,
            }));
        });
        Rc::clone(self.shaped.entry(text.into()).or_insert(glyphs.into()))
    }

    /// One character with no kerning. Digits all take the width of 0, so counters do not jitter.
    pub(super) fn unshaped(&self, character: char) -> Glyph {
        let known = self.unshaped.get(character as usize).copied();
        known.unwrap_or_else(|| look_up(self.face, character))
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn has_glyph(&self, character: char) -> bool {
        self.face.charmap().map(character) != 0
    }

    /// White, with its offset measured from the glyph's origin on the baseline.
    pub(super) fn bake(&mut self, key: GlyphKey) -> Bitmap {
        let size = f32::from(key.size_px);
        let mut scaler = self.scaler.builder(self.face).size(size).build();
        let mut render = Render::new(&[Source::Outline]);
        render.embolden(WEIGHT * size);
        if key.outline {
            render.style(*Stroke::new(OUTLINE * size).join(Join::Round));
        }
        let Some(image) = render.render(&mut scaler, key.id) else {
            return Bitmap::blank(IVec2::ZERO, IVec2::ZERO);
        };
        let place = image.placement;
        let size = ivec2(place.width as i32, place.height as i32);
        let mut bitmap = Bitmap::blank(ivec2(place.left, -place.top), size);
        for (index, &coverage) in (0..).zip(&image.data) {
            *bitmap.pixel(ivec2(index % size.x, index / size.x) + Bitmap::BORDER) = [coverage; 4];
        }
        bitmap
    }
}

fn look_up(face: FontRef, character: char) -> Glyph {
    let (charmap, metrics) = (face.charmap(), face.glyph_metrics(&[]).scale(1.0));
    let id = charmap.map(character);
    let slot = if character.is_ascii_digit() { charmap.map('0') } else { id };
    let advance = metrics.advance_width(slot);
    let inset = (advance - metrics.advance_width(id)) / 2.0;
    Glyph { id, inset, advance: advance + WEIGHT, character, is_blank: character.is_whitespace() }
}
