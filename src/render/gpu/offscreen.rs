//! Drawing with no window, for screenshots and benchmarks.

use std::io::Write;
use std::time::Duration;

use glam::UVec2;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::buffers::{texture, writable};
use super::{Api, FrameCounts, Gpu, GpuError, Renderer, Shaders};
use crate::render::{Canvas, Particles};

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
    /// The start and the end of the latest pass, where the GPU can tell.
    timestamps: Option<wgpu::QuerySet>,
}

impl Offscreen {
    pub async fn start(shaders: &Shaders, first: Api) -> Result<Self, GpuError> {
        Self::with_format(shaders, first, TextureFormat::Rgba8Unorm).await
    }

    pub(in crate::render) async fn with_format(
        shaders: &Shaders,
        first: Api,
        format: TextureFormat,
    ) -> Result<Self, GpuError> {
        let gpu = Gpu::without_window(first).await?;
        let timestamps =
            gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| {
                let (label, ty) = (Some("pass times"), wgpu::QueryType::Timestamp);
                gpu.device.create_query_set(&wgpu::QuerySetDescriptor { label, ty, count: 2 })
            });
        Ok(Self { renderer: Renderer::new(gpu, format, shaders).await?, target: None, timestamps })
    }

    /// Lets go of what is drawn into, as a window does when it is hidden or its surface is lost.
    pub fn release(&mut self) {
        self.target = None;
    }

    /// Submits the canvas's frame and does not wait for it.
    pub fn render(
        &mut self,
        canvas: &mut Canvas,
        particles: &Particles,
    ) -> Result<FrameCounts, GpuError> {
        let (device, size) = (&self.renderer.gpu.device, canvas.list.size);
        let limit = device.limits().max_texture_dimension_2d;
        if size.max_element() > limit {
            return Err(GpuError::TooLarge { width: size.x, height: size.y, limit });
        }
        self.target.take_if(|view| size_of_view(view) != size);
        let target = self.target.get_or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            texture(device, "offscreen", size, self.renderer.format, usage)
                .create_view(&Default::default())
        });
        Ok(self.renderer.render(canvas, particles, target, self.timestamps.as_ref()))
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

    /// How long the GPU spent on the latest frame; `None` where it has no timestamps.
    pub fn gpu_time(&self) -> Result<Option<Duration>, GpuError> {
        let Some(timestamps) = &self.timestamps else { return Ok(None) };
        let (gpu, size) = (&self.renderer.gpu, size_of::<[u64; 2]>());
        let usage = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
        let resolved = writable(&gpu.device, "pass times", size, usage);
        let bytes = self.read_back(size, |encoder, buffer| {
            encoder.resolve_query_set(timestamps, 0..2, &resolved, 0);
            encoder.copy_buffer_to_buffer(&resolved, 0, buffer, 0, None);
        })?;
        let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
        let period = f64::from(gpu.queue.get_timestamp_period());
        Ok(Some(Duration::from_nanos((end.saturating_sub(start) as f64 * period) as u64)))
    }

    fn read_back(
        &self,
        size: usize,
        fill: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Vec<u8>, GpuError> {
        let gpu = &self.renderer.gpu;
        let buffer = writable(&gpu.device, "read back", size, BufferUsages::MAP_READ);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        fill(&mut encoder, &buffer);
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows below, as a buffer that is not mapped.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        gpu.finish()?;
        Ok(buffer.get_mapped_range(..).map_err(GpuError::failed)?.to_vec())
    }
}

fn size_of_view(view: &wgpu::TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}
