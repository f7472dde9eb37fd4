//! Submits a canvas's frame as one render pass.

use glam::UVec2;
use wgpu::{BindingResource, BindingType, ShaderStages, TextureFormat, TextureUsages};

use super::buffers::{self, Array, Buffers};
use super::pipelines::Pipelines;
use super::{Gpu, GpuError, Shaders};
use crate::render::list::DrawList;
use crate::render::{Canvas, Particles, particles};

/// The work that one frame asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameCounts {
    pub passes: usize,
    pub draw_calls: usize,
    pub upload_bytes: usize,
}

pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    pipelines: Pipelines,
    buffers: Buffers,
    bindings: wgpu::BindGroup,
    /// Where a frame for an sRGB target is drawn first, and the bindings that read it back.
    staging: Option<(wgpu::TextureView, wgpu::BindGroup)>,
    /// Whether the atlas's texture has yet to receive anything.
    is_new: bool,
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
        Ok(Self { gpu, format, layout, pipelines, buffers, bindings, staging: None, is_new: true })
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
    pub fn prepare(&mut self, canvas: &mut Canvas) {
        if std::mem::take(&mut self.is_new) {
            canvas.atlas.clear();
        }
    }

    pub(super) fn render(
        &mut self,
        canvas: &mut Canvas,
        particles: &Particles,
        target: &wgpu::TextureView,
        timestamps: Option<&wgpu::QuerySet>,
    ) -> FrameCounts {
        let (gpu, list) = (&self.gpu, &canvas.list);
        let mut upload_bytes = self.buffers.upload_frame(gpu, list, particles);
        for patch in canvas.atlas.patches.drain(..) {
            upload_bytes += self.buffers.upload_patch(gpu, &patch);
        }
        for (mesh, _) in &list.scenery {
            upload_bytes += self.buffers.upload_mesh(gpu, mesh);
        }
        self.fit_staging(list.size);

        let mut counts = FrameCounts { upload_bytes, ..FrameCounts::default() };
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("frame") };
        let mut encoder = self.gpu.device.create_command_encoder(&descriptor);
        let first_target = self.staging.as_ref().map_or(target, |(view, _)| view);
        let pass = Pass::begin(&mut encoder, first_target, &self.bindings, timestamps, &mut counts);
        self.draw(pass, list, particles);
        if let (Some(decode), Some((_, bindings))) = (&self.pipelines.decode, &self.staging) {
            Pass::begin(&mut encoder, target, bindings, None, &mut counts).cover(decode);
        }
        self.gpu.queue.submit([encoder.finish()]);
        counts
    }

    fn draw(&self, mut pass: Pass, list: &DrawList, particles: &Particles) {
        let Self { pipelines, buffers, .. } = self;
        let (instances, quads) = (&buffers.instances, buffers.quads);
        pass.strips(&pipelines.fills, instances, buffers.sky);
        for (mesh, tiles) in list.scenery.iter().filter(|(mesh, _)| !mesh.indices.is_empty()) {
            let Some(stored) = buffers.mesh(mesh) else { continue };
            pass.gpu.set_pipeline(&pipelines.scenery);
            pass.gpu.set_vertex_buffer(0, stored.vertices.slice(..));
            pass.gpu.set_vertex_buffer(1, buffers.tiles.part(tiles.clone()).slice(instances));
            pass.gpu.set_index_buffer(stored.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.gpu.draw_indexed(0..mesh.indices.len() as u32, 0, 0..tiles.len() as u32);
            pass.counts.draw_calls += 1;
        }
        pass.strips(&pipelines.fills, instances, buffers.wells);
        pass.strips(&pipelines.quads, instances, quads.part(0..list.particles_at));
        for slots in particles::slots(particles.live.clone()) {
            pass.strips(&pipelines.particles, &buffers.births, Array::BIRTHS.part(slots));
        }
        pass.strips(&pipelines.quads, instances, quads.part(list.particles_at..quads.count));
    }

    fn fit_staging(&mut self, size: UVec2) {
        let fits = |(view, _): &(wgpu::TextureView, _)| {
            UVec2::new(view.texture().width(), view.texture().height()) == size
        };
        if self.pipelines.decode.is_none() || self.staging.as_ref().is_some_and(fits) {
            return;
        }
        let (device, format) = (&self.gpu.device, self.format.remove_srgb_suffix());
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture = buffers::texture(device, "staging", size, format, usage);
        let bindings = bind_group(device, &self.layout, &self.buffers.globals, &texture);
        self.staging = Some((texture.create_view(&Default::default()), bindings));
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
        bindings: &wgpu::BindGroup,
        timestamps: Option<&wgpu::QuerySet>,
        counts: &'a mut FrameCounts,
    ) -> Self {
        let mut gpu = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("frame"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                // A tiled GPU would read the old frame back in for anything but a clear.
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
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

    fn cover(&mut self, pipeline: &wgpu::RenderPipeline) {
        self.gpu.set_pipeline(pipeline);
        self.gpu.draw(0..4, 0..1);
        self.counts.draw_calls += 1;
    }

    fn strips(&mut self, pipeline: &wgpu::RenderPipeline, buffer: &wgpu::Buffer, array: Array) {
        if array.count == 0 {
            return;
        }
        self.gpu.set_pipeline(pipeline);
        self.gpu.set_vertex_buffer(0, array.slice(buffer));
        self.gpu.draw(0..4, 0..array.count as u32);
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
            entry(1, BindingResource::TextureView(&texture.create_view(&Default::default()))),
            entry(2, BindingResource::Sampler(&sampler)),
        ],
    })
}
