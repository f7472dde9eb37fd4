//! Turns what screens draw into one render pass. The only code that knows wgpu; it knows no game.
//!
//! A [`Canvas`] collects a frame on the CPU and a [`Renderer`] submits it. Everything on the GPU
//! can be rebuilt from the canvas.

mod art;
mod atlas;
mod backdrop;
mod canvas;
mod colour;
mod font;
mod geometry;
mod gpu;
mod list;
mod particles;
#[cfg(test)]
mod tests;
mod text;

pub use art::{Drawing, DrawingId};
pub use canvas::{Canvas, Panel, Pose};
pub use colour::Rgba;
pub use font::Font;
pub use geometry::{Camera, Rect};
pub use gpu::{Api, FrameCounts, GpuError, Offscreen, Picture, Renderer, Shaders, WindowSurface};
pub use particles::{Particle, Particles};
pub use text::TextStyle;
