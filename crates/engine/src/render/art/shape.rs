//! One fill or stroke of a drawing, and its triangles.

use glam::{Affine2, Vec2, vec2};
use lyon::math::Point;
use lyon::path::Path;
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillRule, FillTessellator, FillVertex, StrokeOptions,
    StrokeTessellator, StrokeVertex, VertexBuffers,
};

use super::paint::Paint;

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub path: Path,
    /// From the path's units to the drawing's.
    pub transform: Affine2,
    pub outline: Outline,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Outline {
    Fill(FillRule),
    Stroke(StrokeOptions),
}

/// In the drawing's units.
pub(super) type Triangles = VertexBuffers<Vec2, u32>;

impl Shape {
    /// Curves are flattened to within `tolerance`, in the drawing's units.
    pub fn triangles(&self, tolerance: f32) -> Triangles {
        let mut triangles = Triangles::new();
        let stretch = self.transform.x_axis.length().max(self.transform.y_axis.length());
        let tolerance = (tolerance / stretch).max(FINEST_TOLERANCE);
        let place = |at: Point| self.transform.transform_point2(vec2(at.x, at.y));
        let result = match self.outline {
            Outline::Fill(rule) => FillTessellator::new().tessellate_path(
                &self.path,
                &FillOptions::tolerance(tolerance).with_fill_rule(rule),
                &mut BuffersBuilder::new(&mut triangles, |it: FillVertex| place(it.position())),
            ),
            Outline::Stroke(options) => StrokeTessellator::new().tessellate_path(
                &self.path,
                // lyon drops a stroke shorter than its tolerance, but those are the art's dots.
                &options.with_tolerance(tolerance.min(COARSEST_STROKE_TOLERANCE)),
                &mut BuffersBuilder::new(&mut triangles, |it: StrokeVertex| place(it.position())),
            ),
        };
        if let Err(error) = result {
            tracing::warn!("a shape is left out of its drawing: {error}");
        }
        triangles
    }
}

const FINEST_TOLERANCE: f32 = 0.001;
const COARSEST_STROKE_TOLERANCE: f32 = 0.08;
