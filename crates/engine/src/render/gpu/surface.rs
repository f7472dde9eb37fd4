//! Drawing into a window.

use glam::UVec2;
use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{CurrentSurfaceTexture, TextureFormat};

use super::buffers::{size_of_view, view};
use super::device::{first_that_starts, instance_for};
use super::{Gpu, GpuError, GpuWish, Renderer};
use crate::render::{Canvas, FrameCounts, Particles, Shaders};

/// Makes WebGL's own framebuffer this large, and wraps it. It takes the place of a swap chain.
pub type OwnFramebuffer = fn(&wgpu::Device, TextureFormat, UVec2) -> Option<wgpu::Texture>;

pub struct WindowSurface<W> {
    pub renderer: Renderer,
    output: Output<W>,
}

enum Output<W> {
    SwapChain(SwapChain<W>),
    Own { wrap: OwnFramebuffer, latest: Option<wgpu::TextureView> },
}

struct SwapChain<W> {
    window: W,
    /// `None` until it is needed again, after the window was hidden or the surface lost.
    surface: Option<wgpu::Surface<'static>>,
    configured: Option<UVec2>,
}

/// What the next frame can be drawn into.
pub struct Backbuffer {
    view: wgpu::TextureView,
    /// A swap chain's, which has to be presented.
    image: Option<wgpu::SurfaceTexture>,
}

impl<W: wgpu::DisplayAndWindowHandle + Clone + 'static> WindowSurface<W> {
    pub async fn start(
        window: W,
        display: impl WgpuHasDisplayHandle + Clone,
        own: Option<OwnFramebuffer>,
        shaders: &Shaders,
        wish: &GpuWish,
    ) -> Result<Self, GpuError> {
        let (gpu, surface, format) = first_that_starts(wish, async |backends| {
            let mut descriptor =
                instance_for(backends).with_display_handle(Box::new(display.clone()));
            if own.is_some() {
                // WebGL copies what it is given and keeps what it is using, so nothing need wait.
                descriptor.backend_options.gl.fence_behavior = wgpu::GlFenceBehavior::AutoFinish;
            }
            let instance = wgpu::Instance::new(descriptor);
            let surface = instance.create_surface(window.clone()).map_err(|it| it.to_string())?;
            let gpu = Gpu::on(instance, Some(&surface), wish).await?;
            let offered = surface.get_capabilities(&gpu.adapter).formats;
            let format = FORMATS.iter().find(|format| offered.contains(format)).or(offered.first());
            Ok((gpu, surface, *format.ok_or("the window offers no pixel format")?))
        })
        .await?;
        let mut renderer = Renderer::new(gpu, format, shaders).await?;
        renderer.is_bottom_up = own.is_some();
        let output = match own {
            Some(wrap) => Output::Own { wrap, latest: None },
            None => {
                Output::SwapChain(SwapChain { window, surface: Some(surface), configured: None })
            }
        };
        Ok(Self { renderer, output })
    }

    /// Lets go of the window and keeps the device, as Android demands of a suspended app.
    pub fn release(&mut self) {
        if let Output::SwapChain(chain) = &mut self.output {
            chain.release();
        }
    }

    /// Waits for the display. `None` means that this frame is to be skipped.
    pub fn acquire(&mut self, size: UVec2) -> Result<Option<Backbuffer>, GpuError> {
        let Renderer { ref gpu, format, .. } = self.renderer;
        gpu.check()?;
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if size.min_element() == 0 || size.max_element() > limit {
            return Ok(None);
        }
        match &mut self.output {
            Output::SwapChain(chain) => Ok(chain.acquire(gpu, format, size)?.map(|image| {
                Backbuffer { view: view(&image.texture, "window"), image: Some(image) }
            })),
            Output::Own { wrap, latest } => {
                if latest.as_ref().map(size_of_view) != Some(size) {
                    let texture = wrap(&gpu.device, format, size).ok_or_else(unfit_window)?;
                    *latest = Some(view(&texture, "window"));
                }
                Ok(latest.clone().map(|view| Backbuffer { view, image: None }))
            }
        }
    }

    pub fn render(
        &mut self,
        backbuffer: &Backbuffer,
        canvas: &mut Canvas,
        particles: &Particles,
    ) -> FrameCounts {
        self.renderer.render(canvas, particles, &backbuffer.view)
    }

    pub fn present(&self, backbuffer: Backbuffer) {
        if let Some(image) = backbuffer.image {
            self.renderer.gpu.queue.present(image);
        }
    }
}

impl<W: wgpu::DisplayAndWindowHandle + Clone + 'static> SwapChain<W> {
    fn release(&mut self) {
        (self.surface, self.configured) = (None, None);
    }

    fn acquire(
        &mut self,
        gpu: &Gpu,
        format: TextureFormat,
        size: UVec2,
    ) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        let surface = match &mut self.surface {
            Some(surface) => surface,
            absent => absent.insert(
                gpu.instance.create_surface(self.window.clone()).map_err(GpuError::failed)?,
            ),
        };
        if self.configured != Some(size) {
            let defaults = surface.get_default_config(&gpu.adapter, size.x, size.y);
            let configuration = wgpu::SurfaceConfiguration {
                format,
                present_mode: wgpu::PresentMode::Fifo,
                ..defaults.ok_or_else(unfit_window)?
            };
            surface.configure(&gpu.device, &configuration);
            gpu.check()?;
            self.configured = Some(size);
        }
        match surface.get_current_texture() {
            // Android calls every frame of a rotated screen suboptimal, so that is no reason to act.
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                return Ok(Some(image));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = None,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.release(),
        }
        Ok(None)
    }
}

fn unfit_window() -> GpuError {
    GpuError::failed("it cannot draw into this window")
}

/// In order of preference. The sRGB ones cost a second pass.
const FORMATS: [TextureFormat; 4] = [
    TextureFormat::Bgra8Unorm,
    TextureFormat::Rgba8Unorm,
    TextureFormat::Bgra8UnormSrgb,
    TextureFormat::Rgba8UnormSrgb,
];
