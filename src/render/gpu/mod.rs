//! The wgpu side of rendering, within the limits of GLES 3.0 and WebGL2.

mod buffers;
mod device;
mod offscreen;
mod pipelines;
mod renderer;
mod surface;

pub use device::{Api, Gpu, GpuError};
pub use offscreen::{Offscreen, Picture};
pub use pipelines::Shaders;
pub use renderer::{FrameCounts, Renderer};
pub use surface::WindowSurface;
