//! Turns what screens draw into one render pass. The only code that knows wgpu; it knows no game.
//!
//! A [`Canvas`] collects a frame on the CPU and a [`Renderer`] submits it. Everything on the GPU
//! can be rebuilt from the canvas.

mod art;
mod atlas;
mod backdrop;
mod batch;
mod bitmap;
mod canvas;
mod colour;
mod describe;
mod font;
mod geometry;
mod gpu;
mod hull;
mod lamp;
mod list;
mod panel;
mod particles;
mod placement;
mod polygon;
mod pose;
mod program;
mod quad;
mod repertoire;
mod scenery;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
mod veil;
mod wells;
mod work;

pub use art::{Drawing, DrawingId, Drawings};
pub use backdrop::Tiling;
pub use canvas::Canvas;
pub use colour::Rgba;
pub use font::Font;
pub use geometry::{Camera, Rect};
pub use gpu::{
    Adapter, Api, Backend, GpuError, GpuWish, Offscreen, OwnFramebuffer, Picture, Renderer,
    WindowSurface,
};
pub use list::Layer;
pub use panel::Panel;
pub use particles::{Form, Particle, Particles};
pub use pose::Pose;
pub use program::{Program, Shaders};
pub use repertoire::Repertoire;
pub use sprite::Sprite;
pub use text::TextStyle;
pub use transcript::{Passage, PassageKind, ScrolledList, Transcript};
pub use work::{FrameCounts, FrameTime, Work};
