//! Drawing into a window.

use glam::UVec2;
use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{CurrentSurfaceTexture, TextureFormat};

use super::buffers::view;
use super::device::{first_that_starts, instance};
use super::{Gpu, GpuError, GpuWish, Renderer};
use crate::render::{Canvas, FrameCounts, Particles, Shaders};

pub struct WindowSurface<W> {
    pub renderer: Renderer,
    window: W,
    /// `None` until it is needed again, after the window was hidden or the surface lost.
    surface: Option<wgpu::Surface<'static>>,
    configured: Option<UVec2>,
}

/// A swap-chain image that the next frame can be drawn into.
pub struct Backbuffer(wgpu::SurfaceTexture);

impl<W: wgpu::DisplayAndWindowHandle + Clone + 'static> WindowSurface<W> {
    pub async fn start(
        window: W,
        display: impl WgpuHasDisplayHandle + Clone,
        shaders: &Shaders,
        wish: &GpuWish,
    ) -> Result<Self, GpuError> {
        let (gpu, surface, format) = first_that_starts(wish, async |backends| {
            let instance = instance(backends, Some(Box::new(display.clone())));
            let surface = instance.create_surface(window.clone()).map_err(|it| it.to_string())?;
            let gpu = Gpu::on(instance, Some(&surface), wish).await?;
            let offered = surface.get_capabilities(&gpu.adapter).formats;
            let format = FORMATS.iter().find(|format| offered.contains(format)).or(offered.first());
            Ok((gpu, surface, *format.ok_or("the window offers no pixel format")?))
        })
        .await?;
        let renderer = Renderer::new(gpu, format, shaders).await?;
        Ok(Self { renderer, window, surface: Some(surface), configured: None })
    }

    /// Lets go of the window and keeps the device, as Android demands of a suspended app.
    pub fn release(&mut self) {
        (self.surface, self.configured) = (None, None);
    }

    /// Waits for the display. `None` means that this frame is to be skipped.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<Backbuffer>, GpuError> {
        let gpu = &self.renderer.gpu;
        gpu.check()?;
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if size.min_element() == 0 || size.max_element() > limit {
            return Ok(None);
        }
        let surface = match &mut self.surface {
            Some(surface) => surface,
            absent => absent.insert(
                gpu.instance.create_surface(self.window.clone()).map_err(GpuError::failed)?,
            ),
        };
        if self.configured != Some(size) {
            let defaults = surface.get_default_config(&gpu.adapter, size.x, size.y);
            let configuration = wgpu::SurfaceConfiguration {
                format: self.renderer.format,
                present_mode: wgpu::PresentMode::Fifo,
                ..defaults.ok_or_else(|| GpuError::failed("it cannot draw into this window"))?
            };
            surface.configure(&gpu.device, &configuration);
            gpu.check()?;
            self.configured = Some(size);
        }
        match surface.get_current_texture() {
            // Android calls every frame of a rotated screen suboptimal, so that is no reason to act.
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                return Ok(Some(Backbuffer(image)));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = None,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.release(),
        }
        Ok(None)
    }

    pub fn render(
        &mut self,
        Backbuffer(image): &Backbuffer,
        canvas: &mut Canvas,
        particles: &Particles,
    ) -> FrameCounts {
        self.renderer.render(canvas, particles, &view(&image.texture, "window"))
    }

    pub fn present(&self, Backbuffer(image): Backbuffer) {
        self.renderer.gpu.queue.present(image);
    }
}

/// In order of preference. The sRGB ones cost a second pass.
const FORMATS: [TextureFormat; 4] = [
    TextureFormat::Bgra8Unorm,
    TextureFormat::Rgba8Unorm,
    TextureFormat::Bgra8UnormSrgb,
    TextureFormat::Rgba8UnormSrgb,
];
