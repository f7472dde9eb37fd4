//! The wgpu side of rendering, within the limits of GLES 3.0 and WebGL2.

mod buffers;
mod device;
mod offscreen;
mod pipelines;
mod renderer;
mod stopwatch;
mod surface;

pub use device::{Adapter, Api, Backend, Gpu, GpuError, GpuWish};
pub use offscreen::{Offscreen, Picture};
pub use renderer::Renderer;
pub use surface::{OwnFramebuffer, WindowSurface};
