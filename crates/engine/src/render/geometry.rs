//! Rectangles, and the camera that places them. The y axis points down.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at the given shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, min.with_y(max.y)]
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Wider by `margin` on every side; a negative one shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), (self.size() + 2.0 * margin).max(Vec2::ZERO))
    }

    /// The middle part that is no larger than `size`.
    pub fn at_most(self, size: Vec2) -> Self {
        Self::around(self.centre(), self.size().min(size))
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Takes a strip off the top and returns it. The other three `cut_` methods are alike.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let whole = *self;
        self.min.y = (self.min.y + height).min(self.max.y);
        Self { max: whole.max.with_y(self.min.y), ..whole }
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let whole = *self;
        self.max.y = (self.max.y - height).max(self.min.y);
        Self { min: whole.min.with_y(self.max.y), ..whole }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let whole = *self;
        self.min.x = (self.min.x + width).min(self.max.x);
        Self { max: whole.max.with_x(self.min.x), ..whole }
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let whole = *self;
        self.max.x = (self.max.x - width).max(self.min.x);
        Self { min: whole.min.with_x(self.max.x), ..whole }
    }

    /// Its mirror image about the upright line at `x`.
    pub fn mirrored(self, x: f32) -> Self {
        Self::around(self.centre().with_x(2.0 * x - self.centre().x), self.size())
    }

    /// Equal parts, one above another.
    pub fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        let swap = |it: Self| Self { min: vec2(it.min.y, it.min.x), max: vec2(it.max.y, it.max.x) };
        swap(self).columns(gap).map(swap)
    }

    /// Equal parts, side by side.
    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        let width = (self.width() + gap) / N as f32 - gap;
        let first = Self::new(self.min, vec2(width, self.height()));
        std::array::from_fn(|index| first.moved(Vec2::X * (width + gap) * index as f32))
    }
}

/// Maps a local space into the one around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub origin: Vec2,
    /// Outer units to one local unit. A negative scale turns the picture by 180 degrees.
    pub scale: f32,
}

impl Camera {
    pub fn apply(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn invert(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    pub fn apply_to_rect(self, rect: Rect) -> Rect {
        Rect::around(self.apply(rect.centre()), rect.size() * self.scale.abs())
    }

    /// The camera that applies `inner` first, then this one.
    pub fn then(self, inner: Self) -> Self {
        Self { origin: self.apply(inner.origin), scale: self.scale * inner.scale }
    }
}
