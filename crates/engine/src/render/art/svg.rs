//! Reads the part of SVG that the game's art uses, and names what it cannot draw.

use glam::{Affine2, Vec2, vec2};
use lyon::math::point;
use lyon::path::Path;
use lyon::tessellation::{FillRule, LineCap, LineJoin, StrokeOptions};
use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{Node, Transform};

use super::paint::{Paint, Ramp};
use super::shape::{Outline, Shape};
use super::{Drawing, Part};
use crate::render::Rgba;

#[derive(Debug, thiserror::Error)]
pub enum SvgError {
    #[error(transparent)]
    Syntax(#[from] usvg::Error),
    #[error("{0} cannot be drawn; use paths with colours or gradients")]
    Unsupported(&'static str),
}

impl Drawing {
    pub fn parse(svg: &str) -> Result<Self, SvgError> {
        let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())?;
        let mut parts = Vec::new();
        for node in tree.root().children() {
            let mut shapes = Vec::new();
            collect(node, Affine2::IDENTITY, 1.0, &mut shapes)?;
            parts.push(Part { id: node.id().into(), shapes });
        }
        Ok(Self { size: vec2(tree.size().width(), tree.size().height()), parts })
    }
}

fn collect(
    node: &Node,
    transform: Affine2,
    opacity: f32,
    shapes: &mut Vec<Shape>,
) -> Result<(), SvgError> {
    match node {
        Node::Group(group) => {
            if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty()
            {
                return Err(SvgError::Unsupported("a clip path, mask or filter"));
            }
            let transform = transform * affine(group.transform());
            let opacity = opacity * group.opacity().get();
            group.children().iter().try_for_each(|child| collect(child, transform, opacity, shapes))
        }
        Node::Path(path) if path.is_visible() => {
            let fill = path.fill().map(|it| (fill_outline(it), it.paint(), it.opacity()));
            let stroke = path.stroke().map(|it| (stroke_outline(it), it.paint(), it.opacity()));
            for (outline, source, own_opacity) in fill.into_iter().chain(stroke) {
                let paint = paint(source, transform, opacity * own_opacity.get())?;
                shapes.push(Shape { path: lyon_path(path.data()), transform, outline, paint });
            }
            Ok(())
        }
        Node::Path(_) => Ok(()),
        Node::Image(_) | Node::Text(_) => Err(SvgError::Unsupported("an image or text")),
    }
}

fn fill_outline(fill: &usvg::Fill) -> Outline {
    Outline::Fill(match fill.rule() {
        usvg::FillRule::NonZero => FillRule::NonZero,
        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
    })
}

fn stroke_outline(stroke: &usvg::Stroke) -> Outline {
    let cap = match stroke.linecap() {
        usvg::LineCap::Butt => LineCap::Butt,
        usvg::LineCap::Round => LineCap::Round,
        usvg::LineCap::Square => LineCap::Square,
    };
    let join = match stroke.linejoin() {
        usvg::LineJoin::Miter => LineJoin::Miter,
        usvg::LineJoin::MiterClip => LineJoin::MiterClip,
        usvg::LineJoin::Round => LineJoin::Round,
        usvg::LineJoin::Bevel => LineJoin::Bevel,
    };
    let options = StrokeOptions::default().with_line_width(stroke.width().get());
    Outline::Stroke(options.with_line_cap(cap).with_line_join(join))
}

fn paint(source: &usvg::Paint, transform: Affine2, opacity: f32) -> Result<Paint, SvgError> {
    let ramp = |stops: &[usvg::Stop]| {
        let colour = |stop: &usvg::Stop| rgba(stop.color()).faded(stop.opacity().get() * opacity);
        Ramp::new(stops.iter().map(|stop| (stop.offset().get(), colour(stop))).collect())
    };
    // `to_ramp` takes a point of the drawing to where the gradient runs from 0 to 1.
    let to_ramp = |own: Transform, origin: Vec2, axis: Vec2| {
        (transform * affine(own) * Affine2::from_cols(axis, axis.perp(), origin)).inverse()
    };
    match source {
        usvg::Paint::Color(colour) => Ok(Paint::Flat(rgba(*colour).faded(opacity))),
        usvg::Paint::LinearGradient(it) => {
            let (from, to) = (vec2(it.x1(), it.y1()), vec2(it.x2(), it.y2()));
            Ok(Paint::Linear(to_ramp(it.transform(), from, to - from), ramp(it.stops())))
        }
        usvg::Paint::RadialGradient(it) => {
            let (centre, axis) = (vec2(it.cx(), it.cy()), Vec2::X * it.r().get());
            Ok(Paint::Radial(to_ramp(it.transform(), centre, axis), ramp(it.stops())))
        }
        usvg::Paint::Pattern(_) => Err(SvgError::Unsupported("a pattern")),
    }
}

fn lyon_path(source: &tiny_skia_path::Path) -> Path {
    let mut path = Path::svg_builder();
    let at = |it: tiny_skia_path::Point| point(it.x, it.y);
    for segment in source.segments() {
        match segment {
            PathSegment::MoveTo(to) => _ = path.move_to(at(to)),
            PathSegment::LineTo(to) => _ = path.line_to(at(to)),
            PathSegment::QuadTo(pull, to) => _ = path.quadratic_bezier_to(at(pull), at(to)),
            PathSegment::CubicTo(a, b, to) => _ = path.cubic_bezier_to(at(a), at(b), at(to)),
            PathSegment::Close => path.close(),
        }
    }
    path.build()
}

fn affine(it: Transform) -> Affine2 {
    Affine2::from_cols_array(&[it.sx, it.ky, it.kx, it.sy, it.tx, it.ty])
}

fn rgba(colour: usvg::Color) -> Rgba {
    Rgba::hex(u32::from_be_bytes([0, colour.red, colour.green, colour.blue]))
}
