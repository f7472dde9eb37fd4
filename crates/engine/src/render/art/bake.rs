//! Fills a drawing's triangles into a bitmap, with sixteen samples a pixel along every edge.

use glam::{IVec2, Vec2, Vec4, vec2};

use super::Drawing;
use super::shape::{Shape, Triangles};
use crate::render::Rgba;
use crate::render::bitmap::Bitmap;

/// Samples along each side of a pixel.
const GRID: i32 = 4;
const CURVE_TOLERANCE_PX: f32 = 0.1;

/// The bitmap is cropped to what is drawn. Its offset is from the drawing's top left corner.
pub(in crate::render) fn bake(drawing: &Drawing, part: Option<&str>, scale: f32) -> Bitmap {
    let tessellate = |shape| (shape, Shape::triangles(shape, CURVE_TOLERANCE_PX / scale));
    let shapes: Vec<(&Shape, Triangles)> = drawing.shapes(part).map(tessellate).collect();
    let vertices = || shapes.iter().flat_map(|(_, triangles)| &triangles.vertices);
    let pixel = |point: Vec2| point.clamp(Vec2::ZERO, drawing.size) * scale;
    let min = pixel(vertices().fold(drawing.size, |min, &it| min.min(it))).floor().as_ivec2();
    let max = pixel(vertices().fold(Vec2::ZERO, |max, &it| max.max(it))).ceil().as_ivec2();
    let mut bitmap = Bitmap::blank(min, (max - min).max(IVec2::ZERO));

    let mut coverage = Coverage::new(bitmap.size);
    let origin = bitmap.offset.as_vec2();
    for (shape, triangles) in &shapes {
        for corners in triangles.indices.as_chunks::<3>().0 {
            coverage.add(corners.map(|index| triangles.vertices[index as usize] * scale - origin));
        }
        let solid = shape.paint.solid().map(Rgba::bytes);
        coverage.drain(|at, samples| {
            if let (Some(colour), u16::MAX) = (solid, samples) {
                *bitmap.pixel(at) = colour;
                return;
            }
            let share = samples.count_ones() as f32 / (GRID * GRID) as f32;
            let colour = shape.paint.at((origin + at.as_vec2() + 0.5) / scale).floats() * share;
            let pixel = bitmap.pixel(at);
            let behind = Vec4::from_array(pixel.map(f32::from));
            let blended = colour * 255.0 + behind * (1.0 - colour.w) + 0.5;
            *pixel = blended.to_array().map(|channel| channel as u8);
        });
    }
    bitmap
}

/// The samples that one shape covers, a bit each, so that its triangles may overlap and abut.
struct Coverage {
    size: IVec2,
    samples: Vec<u16>,
    /// For each row of pixels, the first and last column touched.
    spans: Vec<(i32, i32)>,
}

const NO_SPAN: (i32, i32) = (i32::MAX, -1);

impl Coverage {
    fn new(size: IVec2) -> Self {
        let samples = vec![0; size.element_product() as usize];
        Self { size, samples, spans: vec![NO_SPAN; size.y as usize] }
    }

    fn add(&mut self, corners: [Vec2; 3]) {
        // From here on, samples lie at whole coordinates.
        let mut corners = corners.map(|corner| corner * GRID as f32 - vec2(0.5, 0.5));
        corners.sort_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        let x_at = |from: Vec2, to: Vec2, y: f32| {
            from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
        };
        for row in (top.y.ceil() as i32).max(0)..(bottom.y.ceil() as i32).min(self.size.y * GRID) {
            let y = row as f32;
            let long = x_at(top, bottom, y);
            let short = if y < middle.y { x_at(top, middle, y) } else { x_at(middle, bottom, y) };
            // Each row of samples is shifted a little, which gives upright edges 16 shades too.
            let stagger = (row % GRID) as f32 / GRID as f32 - 0.375;
            let column = |x: f32| ((x - stagger).ceil() as i32).clamp(0, self.size.x * GRID);
            self.add_run(row, column(long.min(short)), column(long.max(short)));
        }
    }

    /// Covers the samples `from..to` of one row of samples.
    fn add_run(&mut self, row: i32, from: i32, to: i32) {
        if from >= to {
            return;
        }
        let (y, first, last) = (row / GRID, from / GRID, (to - 1) / GRID);
        let span = &mut self.spans[y as usize];
        *span = (span.0.min(first), span.1.max(last));
        let start = (y * self.size.x) as usize;
        let pixels = &mut self.samples[start + first as usize..=start + last as usize];
        let bits = |x: i32| {
            let below = |end: i32| (1u16 << (end - x * GRID).clamp(0, GRID)) - 1;
            (below(to) & !below(from)) << (row % GRID * GRID)
        };
        if let [_, between @ .., end] = pixels {
            let whole = bits(first + 1);
            between.iter_mut().for_each(|samples| *samples |= whole);
            *end |= bits(last);
        }
        pixels[0] |= bits(first);
    }

    /// Visits each covered pixel with its samples, and starts afresh.
    fn drain(&mut self, mut visit: impl FnMut(IVec2, u16)) {
        for (y, span) in (0..).zip(&mut self.spans) {
            let (first, last) = std::mem::replace(span, NO_SPAN);
            for x in first..=last {
                let samples = std::mem::take(&mut self.samples[(y * self.size.x + x) as usize]);
                if samples != 0 {
                    visit(IVec2::new(x, y), samples);
                }
            }
        }
    }
}
