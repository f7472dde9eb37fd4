//! Submits a canvas's frame as one render pass.

use std::time::Duration;

use glam::UVec2;
use wgpu::{BindingResource, BindingType, ShaderStages, TextureFormat, TextureUsages};

use super::buffers::{self, Buffers, size_of_view};
use super::pipelines::Pipelines;
use super::stopwatch::Stopwatch;
use super::{Gpu, GpuError};
use crate::render::batch::Batch;
use crate::render::{Canvas, FrameCounts, Particles, Program, Rgba, Shaders};

pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) format: TextureFormat,
    /// Whether the target's first row is shown lowest, as in GL's own framebuffer.
    pub(super) is_bottom_up: bool,
    layout: wgpu::BindGroupLayout,
    pipelines: Pipelines,
    buffers: Buffers,
    bindings: wgpu::BindGroup,
    /// Where a frame is drawn first if its target cannot take it.
    staging: Option<Sheet>,
    /// Of the backdrop. It is as large as a frame, and only its band is ever read.
    cache: Option<Sheet>,
    shows_overdraw: bool,
    /// Whether the atlas's texture has yet to receive anything.
    is_new: bool,
    /// Made when a GPU time is first asked for.
    stopwatch: Option<Stopwatch>,
}

/// A texture to draw into, and the bindings that read it in the atlas's place.
struct Sheet {
    view: wgpu::TextureView,
    bindings: wgpu::BindGroup,
}

impl Renderer {
    pub(super) async fn new(
        gpu: Gpu,
        format: TextureFormat,
        shaders: &Shaders,
    ) -> Result<Self, GpuError> {
        let layout = bind_group_layout(&gpu.device);
        let pipelines = Pipelines::new(&gpu.device, &layout, shaders, format).await?;
        let buffers = Buffers::new(&gpu.device);
        let bindings = bind_group(&gpu.device, &layout, &buffers, &buffers.atlas);
        Ok(Self {
            gpu,
            format,
            is_bottom_up: false,
            layout,
            pipelines,
            buffers,
            bindings,
            staging: None,
            cache: None,
            shows_overdraw: shaders.shows_overdraw,
            is_new: true,
            stopwatch: None,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// On an error the old shaders stay in use.
    pub async fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), GpuError> {
        self.pipelines =
            Pipelines::new(&self.gpu.device, &self.layout, shaders, self.format).await?;
        (self.cache, self.shows_overdraw) = (None, shaders.shows_overdraw);
        Ok(())
    }

    pub fn shows_overdraw(&self) -> bool {
        self.shows_overdraw
    }

    /// Comes before the canvas collects a frame: a new GPU has none of what was baked earlier.
    /// True for a new one.
    pub fn prepare(&mut self, canvas: &mut Canvas) -> bool {
        if self.is_new {
            canvas.longest_side = self.gpu.device.limits().max_texture_dimension_2d;
            canvas.atlas.clear();
            canvas.scenery.is_unsent = true;
        }
        canvas.scenery.is_cached &= self.cache.is_some();
        std::mem::take(&mut self.is_new)
    }

    /// Sends for the time of the latest pass, and gives one that has come back. It never waits.
    /// Passes are timed from the first call on, where the GPU has timestamp queries.
    pub fn gpu_time(&mut self) -> Option<Duration> {
        self.stopwatch = self.stopwatch.take().or_else(|| Stopwatch::new(&self.gpu));
        self.stopwatch.as_mut()?.read(&self.gpu)
    }

    /// A frame that is smaller than `target` is stretched over it.
    pub(super) fn render(
        &mut self,
        canvas: &mut Canvas,
        particles: &Particles,
        target: &wgpu::TextureView,
    ) -> FrameCounts {
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("frame") };
        let mut encoder = self.gpu.device.create_command_encoder(&descriptor);
        let upload_bytes = tracing::debug_span!("upload")
            .in_scope(|| self.upload(&mut encoder, canvas, particles));
        let encoding = tracing::debug_span!("encode").entered();
        let (size, painting, batches) =
            (canvas.list.size, canvas.cache_batches(), canvas.batches(particles));
        let is_staged = size != size_of_view(target) || self.format.has_srgb_suffix();
        let staging = self.staging.take();
        self.staging = is_staged.then(|| self.sheet(staging, size));
        if painting.is_some() {
            let cache = self.cache.take();
            self.cache = Some(self.sheet(cache, size));
        }

        let stamps = canvas.list.stamps.len();
        let mut counts = FrameCounts { upload_bytes, stamps, ..FrameCounts::default() };
        let clear = if self.shows_overdraw { Rgba::CLEAR } else { canvas.list.clear_colour() };
        if let Some((painting, cache)) = painting.zip(self.cache.as_ref()) {
            self.draw(Pass::begin(&mut encoder, &cache.view, clear, None, &mut counts), &painting);
            canvas.scenery.is_cached = true;
        }
        let first_target = self.staging.as_ref().map_or(target, |staging| &staging.view);
        let timestamps = self.stopwatch.as_mut().and_then(Stopwatch::start);
        let pass = Pass::begin(&mut encoder, first_target, clear, timestamps, &mut counts);
        self.draw(pass, &batches);
        if let Some(staging) = &self.staging {
            Pass::begin(&mut encoder, target, clear, None, &mut counts)
                .cover(&self.pipelines[Program::Copy], &staging.bindings);
        }
        let commands = encoder.finish();
        drop(encoding);
        tracing::debug_span!("submit").in_scope(|| self.gpu.queue.submit([commands]));
        counts
    }

    fn draw(&self, Pass { mut gpu, counts }: Pass, batches: &[Batch]) {
        let Buffers { instances, births, scenery, .. } = &self.buffers;
        let mut bound = None;
        for &Batch { program, ref items, .. } in batches {
            let cache = self.cache.as_ref().filter(|_| program == Program::Cached);
            if bound.replace(cache.is_some()) != Some(cache.is_some()) {
                gpu.set_bind_group(0, cache.map_or(&self.bindings, |it| &it.bindings), &[]);
            }
            gpu.set_pipeline(&self.pipelines[program]);
            counts.draw_calls += 1;
            let (array, buffer) = match (program, scenery) {
                (Program::Fills | Program::Cached, _) => (self.buffers.fills, instances),
                (Program::PlainStamps | Program::Stamps, _) => (self.buffers.stamps, instances),
                (Program::PlainQuads | Program::Quads, _) => (self.buffers.quads, instances),
                (Program::Particles, _) => (self.buffers.live_births, births),
                (Program::Scenery, Some(scenery)) => {
                    gpu.set_vertex_buffer(0, scenery.vertices.slice(..));
                    gpu.set_index_buffer(scenery.indices.slice(..), wgpu::IndexFormat::Uint32);
                    gpu.draw_indexed(items.start as u32..items.end as u32, 0, 0..1);
                    continue;
                }
                (Program::Scenery | Program::Copy, _) => continue,
            };
            gpu.set_vertex_buffer(0, array.part(items.clone()).slice(buffer));
            gpu.draw(0..program.corners() as u32, 0..items.len() as u32);
        }
    }

    fn upload(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        canvas: &mut Canvas,
        particles: &Particles,
    ) -> usize {
        let (is_srgb, is_bottom_up) = (self.format.has_srgb_suffix(), self.is_bottom_up);
        let Self { gpu, buffers, .. } = self;
        let sizes =
            |it: &Buffers| (UVec2::new(it.atlas.width(), it.atlas.height()), it.instances.size());
        let before = sizes(buffers);
        if before.0 != canvas.atlas.size {
            buffers.atlas = buffers::atlas(&gpu.device, canvas.atlas.size);
        }
        let patches = canvas.atlas.patches.drain(..);
        let bytes = patches.map(|patch| buffers.upload_patch(gpu, &patch)).sum::<usize>()
            + buffers.upload_frame(gpu, encoder, &canvas.list, particles, is_srgb, is_bottom_up)
            + buffers.upload_scenery(gpu, &mut canvas.scenery);
        if sizes(buffers) != before {
            self.bindings = bind_group(&gpu.device, &self.layout, buffers, &buffers.atlas);
            for sheet in self.staging.iter_mut().chain(&mut self.cache) {
                sheet.bindings =
                    bind_group(&gpu.device, &self.layout, buffers, sheet.view.texture());
            }
        }
        bytes
    }

    /// The `earlier` one, if that is of the right size.
    fn sheet(&self, earlier: Option<Sheet>, size: UVec2) -> Sheet {
        earlier.filter(|sheet| size_of_view(&sheet.view) == size).unwrap_or_else(|| {
            let (device, format) = (&self.gpu.device, self.format.remove_srgb_suffix());
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
            let texture = buffers::texture(device, "sheet", size, format, usage);
            let bindings = bind_group(device, &self.layout, &self.buffers, &texture);
            Sheet { view: buffers::view(&texture, "sheet"), bindings }
        })
    }
}

/// A render pass that counts its work.
struct Pass<'a> {
    gpu: wgpu::RenderPass<'a>,
    counts: &'a mut FrameCounts,
}

impl<'a> Pass<'a> {
    fn begin(
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        clear: Rgba,
        timestamps: Option<&wgpu::QuerySet>,
        counts: &'a mut FrameCounts,
    ) -> Self {
        let [r, g, b, _] = clear.floats().to_array().map(f64::from);
        let gpu = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("frame"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                // A tiled GPU would read the old frame back in for anything but a clear.
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                    store: wgpu::StoreOp::Store,
                },
            })],
            timestamp_writes: timestamps.map(|query_set| wgpu::RenderPassTimestampWrites {
                query_set,
                beginning_of_pass_write_index: Some(0),
                end_of_pass_write_index: Some(1),
            }),
            ..Default::default()
        });
        counts.passes += 1;
        Self { gpu, counts }
    }

    fn cover(&mut self, pipeline: &wgpu::RenderPipeline, bindings: &wgpu::BindGroup) {
        self.gpu.set_bind_group(0, bindings, &[]);
        self.gpu.set_pipeline(pipeline);
        self.gpu.draw(0..4, 0..1);
        self.counts.draw_calls += 1;
    }
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let visibility = ShaderStages::VERTEX_FRAGMENT;
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let uniform = BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("frame"),
        entries: &[entry(0, uniform), entry(1, texture), entry(2, sampler)],
    })
}

fn bind_group(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    buffers: &Buffers,
    texture: &wgpu::Texture,
) -> wgpu::BindGroup {
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some("linear"),
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some("frame"),
        layout,
        entries: &[
            entry(0, buffers.globals()),
            entry(1, BindingResource::TextureView(&buffers::view(texture, "sampled"))),
            entry(2, BindingResource::Sampler(&sampler)),
        ],
    })
}
