//! Drawing with no window, for screenshots and benchmarks.

use std::io::Write;

use glam::UVec2;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::buffers::{size_of_view, texture, view, writable};
use super::{Gpu, GpuError, GpuWish, Renderer};
use crate::render::{Canvas, FrameCounts, Particles, Shaders};

/// An opaque image: red, green and blue bytes, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: UVec2,
    pub rgb: Vec<u8>,
}

impl Picture {
    pub fn write_png(&self, output: impl Write) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(output, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgb)?;
        writer.finish()
    }
}

pub struct Offscreen {
    pub renderer: Renderer,
    target: Option<wgpu::TextureView>,
}

impl Offscreen {
    pub async fn start(shaders: &Shaders, wish: &GpuWish) -> Result<Self, GpuError> {
        Self::with_format(shaders, wish, TextureFormat::Rgba8Unorm).await
    }

    pub(in crate::render) async fn with_format(
        shaders: &Shaders,
        wish: &GpuWish,
        format: TextureFormat,
    ) -> Result<Self, GpuError> {
        let gpu = Gpu::without_window(wish).await?;
        Ok(Self { renderer: Renderer::new(gpu, format, shaders).await?, target: None })
    }

    /// Lets go of what is drawn into, as a window does when it is hidden or its surface is lost.
    pub fn release(&mut self) {
        self.target = None;
    }

    /// Submits the canvas's frame, stretched to `size`, and does not wait for it.
    pub fn render(
        &mut self,
        canvas: &mut Canvas,
        particles: &Particles,
        size: UVec2,
    ) -> Result<FrameCounts, GpuError> {
        let device = &self.renderer.gpu.device;
        let limit = device.limits().max_texture_dimension_2d;
        if size.max_element() > limit {
            return Err(GpuError::TooLarge { width: size.x, height: size.y, limit });
        }
        self.target.take_if(|view| size_of_view(view) != size);
        let target = self.target.get_or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            view(&texture(device, "offscreen", size, self.renderer.format, usage), "offscreen")
        });
        Ok(self.renderer.render(canvas, particles, target))
    }

    /// The latest frame.
    pub fn picture(&self) -> Result<Picture, GpuError> {
        let view = self.target.as_ref().ok_or_else(|| GpuError::failed("nothing was drawn"))?;
        let size = size_of_view(view);
        let pitch = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = self.read_back((pitch * size.y) as usize, |encoder, buffer| {
            let layout =
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(pitch), ..Default::default() };
            let destination = wgpu::TexelCopyBufferInfo { buffer, layout };
            let source = view.texture();
            encoder.copy_texture_to_buffer(source.as_image_copy(), destination, source.size());
        })?;
        let is_bgra = self.renderer.format.remove_srgb_suffix() == TextureFormat::Bgra8Unorm;
        let rows = bytes.chunks(pitch as usize);
        let pixels = rows.flat_map(|row| &row.as_chunks::<4>().0[..size.x as usize]);
        let rgb = pixels.flat_map(|&[a, b, c, _]| if is_bgra { [c, b, a] } else { [a, b, c] });
        Ok(Picture { size, rgb: rgb.collect() })
    }

    fn read_back(
        &self,
        size: usize,
        fill: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Vec<u8>, GpuError> {
        let gpu = &self.renderer.gpu;
        let buffer = writable(&gpu.device, "read back", size, BufferUsages::MAP_READ);
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("read back") };
        let mut encoder = gpu.device.create_command_encoder(&descriptor);
        fill(&mut encoder, &buffer);
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows below, as a buffer that is not mapped.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        gpu.finish()?;
        Ok(buffer.get_mapped_range(..).map_err(GpuError::failed)?.to_vec())
    }
}
