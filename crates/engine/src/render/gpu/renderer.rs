//! Submits a canvas's frame as one render pass.

use std::time::Duration;

use glam::UVec2;
use wgpu::{BindingResource, BindingType, ShaderStages, TextureFormat, TextureUsages};

use super::buffers::{self, Array, Buffers, size_of_view};
use super::pipelines::Pipelines;
use super::stopwatch::Stopwatch;
use super::{Gpu, GpuError, Shaders};
use crate::render::{Canvas, FrameCounts, Layer, Particles, Rgba};

pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    pipelines: Pipelines,
    buffers: Buffers,
    bindings: wgpu::BindGroup,
    /// Where a frame is drawn first if its target cannot take it, and the bindings that read it back.
    staging: Option<(wgpu::TextureView, wgpu::BindGroup)>,
    /// Whether the atlas's texture has yet to receive anything.
    is_new: bool,
    /// Made when a GPU time is first asked for.
    stopwatch: Option<Stopwatch>,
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
        let bindings = bind_group(&gpu.device, &layout, &buffers.globals, &buffers.atlas);
        let (staging, stopwatch) = (None, None);
        Ok(Self {
            gpu,
            format,
            layout,
            pipelines,
            buffers,
            bindings,
            staging,
            is_new: true,
            stopwatch,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// On an error the old shaders stay in use.
    pub async fn set_shaders(&mut self, shaders: &Shaders) -> Result<(), GpuError> {
        self.pipelines =
            Pipelines::new(&self.gpu.device, &self.layout, shaders, self.format).await?;
        Ok(())
    }

    /// Comes before the canvas collects a frame: a new GPU has none of what was baked earlier.
    /// True for a new one.
    pub fn prepare(&mut self, canvas: &mut Canvas) -> bool {
        if self.is_new {
            canvas.atlas.clear();
            canvas.scenery.is_unsent = true;
        }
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
        let upload_bytes = self.upload(canvas, particles);
        self.fit_staging(canvas.list.size, size_of_view(target));
        let stamps = canvas.list.stamps.len();
        let mut counts = FrameCounts { upload_bytes, stamps, ..FrameCounts::default() };
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("frame") };
        let mut encoder = self.gpu.device.create_command_encoder(&descriptor);
        let first_target = self.staging.as_ref().map_or(target, |(view, _)| view);
        let timestamps = self.stopwatch.as_mut().and_then(Stopwatch::start);
        let clear = canvas.list.clear_colour();
        let pass =
            Pass::begin(&mut encoder, first_target, clear, &self.bindings, timestamps, &mut counts);
        pass.draw(canvas, &self.pipelines, &self.buffers);
        if let Some((_, bindings)) = &self.staging {
            Pass::begin(&mut encoder, target, clear, bindings, None, &mut counts)
                .cover(&self.pipelines.copy);
        }
        self.gpu.queue.submit([encoder.finish()]);
        counts
    }

    fn upload(&mut self, canvas: &mut Canvas, particles: &Particles) -> usize {
        let Self { gpu, buffers, format, .. } = self;
        let patches = canvas.atlas.patches.drain(..);
        patches.map(|patch| buffers.upload_patch(gpu, &patch)).sum::<usize>()
            + buffers.upload_globals(gpu, &canvas.list, particles.time, format.has_srgb_suffix())
            + buffers.upload_instances(gpu, &canvas.list)
            + buffers.upload_births(gpu, particles)
            + buffers.upload_scenery(gpu, &mut canvas.scenery)
    }

    fn fit_staging(&mut self, frame: UVec2, target: UVec2) {
        let is_needed = frame != target || self.format.has_srgb_suffix();
        self.staging.take_if(|(view, _)| !is_needed || size_of_view(view) != frame);
        if !is_needed || self.staging.is_some() {
            return;
        }
        let (device, format) = (&self.gpu.device, self.format.remove_srgb_suffix());
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture = buffers::texture(device, "staging", frame, format, usage);
        let bindings = bind_group(device, &self.layout, &self.buffers.globals, &texture);
        self.staging = Some((buffers::view(&texture, "staging"), bindings));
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
        bindings: &wgpu::BindGroup,
        timestamps: Option<&wgpu::QuerySet>,
        counts: &'a mut FrameCounts,
    ) -> Self {
        let [r, g, b, _] = clear.floats().to_array().map(f64::from);
        let mut gpu = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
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
        gpu.set_bind_group(0, bindings, &[]);
        counts.passes += 1;
        Self { gpu, counts }
    }

    fn draw(mut self, canvas: &Canvas, pipelines: &Pipelines, buffers: &Buffers) {
        let shown = |layer, array| if canvas.shows(layer) { array } else { Array::default() };
        let Buffers { instances, quads, .. } = buffers;
        let behind = canvas.list.particles_at;
        let [behind, before] = [0..behind, behind..quads.count].map(|part| quads.part(part));

        self.instances(&pipelines.fills, 4, instances, shown(Layer::Sky, buffers.fills));
        if let Some(scenery) = buffers.scenery.as_ref().filter(|_| canvas.shows(Layer::Scenery)) {
            self.gpu.set_pipeline(&pipelines.scenery);
            self.gpu.set_vertex_buffer(0, scenery.vertices.slice(..));
            self.gpu.set_index_buffer(scenery.indices.slice(..), wgpu::IndexFormat::Uint32);
            self.gpu.draw_indexed(0..canvas.scenery.indices.len() as u32, 0, 0..1);
            self.counts.draw_calls += 1;
        }
        self.instances(&pipelines.stamps, 4, instances, shown(Layer::Stamps, buffers.stamps));
        self.instances(&pipelines.quads, 4, instances, shown(Layer::Quads, behind));
        let particles = shown(Layer::Particles, buffers.live_births);
        self.instances(&pipelines.particles, 3, &buffers.births, particles);
        self.instances(&pipelines.quads, 4, instances, shown(Layer::Quads, before));
    }

    fn cover(&mut self, pipeline: &wgpu::RenderPipeline) {
        self.gpu.set_pipeline(pipeline);
        self.gpu.draw(0..4, 0..1);
        self.counts.draw_calls += 1;
    }

    fn instances(
        &mut self,
        pipeline: &wgpu::RenderPipeline,
        corners: u32,
        buffer: &wgpu::Buffer,
        array: Array,
    ) {
        if array.count == 0 {
            return;
        }
        self.gpu.set_pipeline(pipeline);
        self.gpu.set_vertex_buffer(0, array.slice(buffer));
        self.gpu.draw(0..corners, 0..array.count as u32);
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
    globals: &wgpu::Buffer,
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
            entry(0, globals.as_entire_binding()),
            entry(1, BindingResource::TextureView(&buffers::view(texture, "sampled"))),
            entry(2, BindingResource::Sampler(&sampler)),
        ],
    })
}
