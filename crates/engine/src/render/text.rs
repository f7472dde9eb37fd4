//! Wraps, fits and draws text.

use std::iter;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::atlas::Region;
use super::font::{Glyph, GlyphKey};
use super::quad::Quad;
use super::{Canvas, PassageKind, Rect, Rgba};

/// In ems.
const LINE_HEIGHT: f32 = 1.25;
const CAP_HEIGHT: f32 = 0.7;
/// Text that does not fit its box shrinks in such steps, rather than being clipped.
const SHRINK_STEP: f32 = 0.95;
const MOST_SHRINK_STEPS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The height of an em.
    pub size: f32,
    pub colour: Rgba,
    pub outline: Option<Rgba>,
    pub align: Align,
    /// Magnifies about the middle of the box. Unlike a new size, it bakes no new glyphs.
    pub zoom: f32,
    /// How many characters show. The rest keep their places, so typing it out moves no line.
    pub typed: usize,
    /// Whether a word that is too long for a line is broken anywhere, rather than shrunk.
    pub breaks_words: bool,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Rgba) -> Self {
        Self {
            size,
            colour,
            outline: None,
            align: Align::Centre,
            zoom: 1.0,
            typed: usize::MAX,
            breaks_words: false,
        }
    }

    pub const fn outlined(self, outline: Rgba) -> Self {
        Self { outline: Some(outline), ..self }
    }

    pub const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub const fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    pub const fn breaking_words(self) -> Self {
        Self { breaks_words: true, ..self }
    }

    pub const fn typed(self, typed: usize) -> Self {
        Self { typed, ..self }
    }

    /// The outline fades faster, or it would show through the letters.
    pub fn faded(self, opacity: f32) -> Self {
        let outline = self.outline.map(|outline| outline.faded(opacity.powi(3)));
        Self { colour: self.colour.faded(opacity), outline, ..self }
    }
}

impl Canvas {
    /// Draws `text` wrapped to `area`, and centred in its height.
    pub fn text(&mut self, text: &str, area: Rect, style: TextStyle) {
        let glyphs = self.font.shaped(text);
        let fits = |&size: &f32| {
            let measured = measure(lines(&glyphs, area.width() / size, style.breaks_words)) * size;
            measured.x <= area.width() && measured.y <= area.height().max(size * LINE_HEIGHT)
        };
        let down_from = |size| iter::successors(Some(size), |size| Some(size * SHRINK_STEP));
        let enlarged = down_from(style.size * self.text_scale).take_while(|&it| it > style.size);
        let mut sizes = enlarged.chain(down_from(style.size).take(MOST_SHRINK_STEPS));
        let size = sizes.find(fits).unwrap_or(style.size);
        self.note_passage(text, area, PassageKind::Text);
        self.note_text(text, area, size);
        let lines = lines(&glyphs, area.width() / size, style.breaks_words);
        self.set(lines, area, TextStyle { size, ..style });
    }

    /// One line, which shrinks as far as `least` to fit `area`, and beyond that ends in an ellipsis.
    pub fn elided(&mut self, text: &str, area: Rect, style: TextStyle, least: f32) {
        let glyphs = self.font.shaped(text);
        if width(&glyphs) * least < area.width() {
            let size = style.size.min((area.width() / width(&glyphs)).floor()).max(least);
            return self.text(text, area, TextStyle { size, ..style });
        }
        let ellipsis = self.font.unshaped('…');
        let (mut line, mut room) = (ArrayVec::<Glyph, 128>::new(), area.width() / least);
        line.extend(glyphs.iter().take(127).copied().take_while(|glyph| {
            room -= glyph.advance;
            room >= ellipsis.advance
        }));
        line.push(ellipsis);
        self.note_passage(text, area, PassageKind::Text);
        self.note_text(text, area, least);
        self.set(iter::once(&line[..]), area, TextStyle { size: least, ..style });
    }

    /// Draws `text` at the top of `column`, and takes the height that it needs off that.
    pub fn paragraph(&mut self, text: &str, column: &mut Rect, style: TextStyle) {
        let height = self.measure(text, style.size, column.width() - 0.5).y + 0.5;
        self.text(text, column.cut_top(height), style);
    }

    /// The size that `text` takes when it is wrapped to `width`.
    pub fn measure(&mut self, text: &str, size: f32, width: f32) -> Vec2 {
        let size = size * self.text_scale;
        measure(lines(&self.font.shaped(text), width / size, false)) * size
    }

    /// One short line that changes often, such as a score. It allocates and remembers nothing.
    pub fn counter(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let digits = (style.outline.is_some(), self.baked_px(style.size));
        self.rehearse(("digits", digits), |it| it.counter("0123456789", at, style));
        self.note_passage(text, Rect::around(at, Vec2::splat(style.size)), PassageKind::Counter);
        let mut glyphs = ArrayVec::<Glyph, 64>::new();
        for character in text.chars().take(glyphs.capacity()) {
            glyphs.push(self.font.unshaped(character));
        }
        self.set(iter::once(&glyphs[..]), Rect::around(at, Vec2::ZERO), style);
    }

    /// A [counter](Self::counter) in the middle of `area`, which shrinks when it has too many digits.
    pub fn counter_in(&mut self, text: &str, area: Rect, style: TextStyle) {
        let width_em: f32 = text.chars().map(|it| self.font.unshaped(it).advance).sum();
        let fit = (area.width() / (width_em * style.size)).min(1.0);
        self.counter(text, area.centre(), TextStyle { zoom: style.zoom * fit, ..style });
    }

    fn set<'a>(
        &mut self,
        lines: impl Iterator<Item = &'a [Glyph]> + Clone,
        area: Rect,
        style: TextStyle,
    ) {
        let count = lines.clone().count() as f32;
        let layers = style.outline.map(|colour| (colour, true)).into_iter();
        for (colour, outline) in layers.chain([(style.colour, false)]) {
            let mut left = style.typed;
            for (index, line) in lines.clone().enumerate() {
                let baseline =
                    (index as f32 - (count - 1.0) / 2.0) * LINE_HEIGHT + CAP_HEIGHT / 2.0;
                let indent = match style.align {
                    Align::Left => -area.width() / style.size / 2.0,
                    Align::Centre => -width(line) / 2.0,
                };
                let start = area.centre() + vec2(indent, baseline) * style.size * style.zoom;
                let shown = &line[..left.min(line.len())];
                self.run(shown, start, TextStyle { colour, ..style }, outline);
                left = left.saturating_sub(line.len() + 1);
            }
        }
    }

    /// One layer of one line, from `start` on its baseline.
    fn run(&mut self, glyphs: &[Glyph], start: Vec2, style: TextStyle, outline: bool) {
        let (start, size_px) = (self.camera.apply(start), self.baked_px(style.size));
        let em = style.size * style.zoom * self.camera.scale;
        // Text at rest is laid texel on pixel, which keeps it sharp.
        let is_at_rest = (em.abs() - f32::from(size_px)).abs() <= 0.5;
        let scale = if is_at_rest { em.signum() } else { em / f32::from(size_px) };
        let blank = Quad::sprite(Vec2::ZERO, Vec2::ONE, 0.0, [0; 4], style.colour);
        let (is_visible, inset) = (blank.is_visible(), Quad::border(scale));
        let (strike, mut pen) = (self.atlas.strike(size_px, outline), 0.0);
        for glyph in glyphs {
            let origin = start + Vec2::X * (pen + glyph.inset) * em;
            pen += glyph.advance;
            if glyph.is_blank {
                continue;
            }
            let bake = || self.font.bake(GlyphKey { id: glyph.id, size_px, outline });
            let Region { texels, offset, size, .. } = self.atlas.glyph(strike, glyph.id, bake);
            let half_size = size / 2.0 * scale;
            let centre =
                if is_at_rest { rounded(origin) } else { origin } + offset * scale + half_size;
            let quad = Quad {
                centre: centre.into(),
                half_size: half_size.into(),
                detail: texels,
                ..blank
            };
            if is_visible {
                self.push_upright(quad, half_size.abs() - inset);
            }
        }
    }
}

/// A half goes up. `round` would be two calls for each glyph on x86.
fn rounded(point: Vec2) -> Vec2 {
    const WHOLE: f32 = (3 << 22) as f32;
    (point + 0.001 + WHOLE) - WHOLE
}

fn width(line: &[Glyph]) -> f32 {
    line.iter().map(|glyph| glyph.advance).sum()
}

fn measure<'a>(lines: impl Iterator<Item = &'a [Glyph]>) -> Vec2 {
    let grow = |size: Vec2, line| vec2(size.x.max(width(line)), size.y + LINE_HEIGHT);
    lines.fold(Vec2::ZERO, grow)
}

/// Breaks at line feeds, and at the last space that keeps a line within `width_em`.
/// A word that is too long by itself, such as an address, breaks after a slash or a hyphen, or `anywhere`.
fn lines(
    mut rest: &[Glyph],
    width_em: f32,
    anywhere: bool,
) -> impl Iterator<Item = &[Glyph]> + Clone {
    iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (mut pen, mut last_space, mut end) = (0.0, None, rest.len());
        let mut last_joint = None;
        for (index, glyph) in rest.iter().enumerate() {
            pen += glyph.advance;
            if let Some(joint) =
                last_joint.filter(|_| pen > width_em && last_space.is_none() && !glyph.is_blank)
            {
                let line;
                (line, rest) = rest.split_at(joint);
                return Some(line);
            }
            match (glyph.character, last_space) {
                ('\n', _) => end = index,
                (' ', _) => last_space = Some(index),
                (_, Some(space)) if pen > width_em => end = space,
                ('/' | '-', _) => last_joint = Some(index + 1),
                _ if anywhere => last_joint = Some(index + 1),
                _ => {}
            }
            if end < rest.len() {
                break;
            }
        }
        let line = &rest[..end];
        rest = rest.get(end + 1..).unwrap_or_default();
        Some(line)
    })
}
