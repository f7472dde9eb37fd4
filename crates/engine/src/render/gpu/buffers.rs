//! The data that lives on the GPU, and how each frame's changes reach it.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec4, vec4};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BufferSize, BufferUsages, TextureFormat, TextureUsages};

use super::Gpu;
use crate::render::atlas::Patch;
use crate::render::list::DrawList;
use crate::render::particles::{self, Birth, Particles};
use crate::render::scenery::Scenery;

/// Enough for any real scene. The buffer grows if a frame needs more, so nothing is ever dropped.
const INSTANCE_BYTES: usize = 1 << 17;
const INSTANCE_USAGE: BufferUsages =
    BufferUsages::VERTEX.union(BufferUsages::UNIFORM).union(BufferUsages::COPY_SRC);
const BIRTH: usize = size_of::<Birth>();

/// See shaders/common.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    to_clip: Vec4,
    veil: Vec4,
    time: f32,
    time_period: f32,
    pixels_per_dp: f32,
    is_srgb: f32,
    particle_shift: Vec4,
}

pub(super) struct SceneryBuffers {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
}

pub(super) struct Buffers {
    pub atlas: wgpu::Texture,
    /// Holds the globals, the three arrays below, and new particles on their way to `births`.
    pub instances: wgpu::Buffer,
    pub fills: Array,
    pub stamps: Array,
    pub quads: Array,
    /// Twice as long as the ring. Births that wrap around the ring's end are also written after
    /// it, so that the live ones are always one stretch and one draw call.
    pub births: wgpu::Buffer,
    pub live_births: Array,
    /// The number of the first particle that has not been uploaded.
    next_birth: u64,
    pub scenery: Option<SceneryBuffers>,
}

impl Buffers {
    pub fn new(device: &wgpu::Device) -> Self {
        let births = 2 * particles::CAPACITY * BIRTH;
        Self {
            atlas: atlas(device, UVec2::ONE),
            instances: writable(device, "instances", INSTANCE_BYTES, INSTANCE_USAGE),
            fills: Array::default(),
            stamps: Array::default(),
            quads: Array::default(),
            births: writable(device, "births", births, BufferUsages::VERTEX),
            live_births: Array::default(),
            next_birth: 0,
            scenery: None,
        }
    }

    pub fn globals(&self) -> wgpu::BindingResource<'_> {
        let size = BufferSize::new(size_of::<Globals>() as u64);
        wgpu::BindingResource::Buffer(wgpu::BufferBinding {
            buffer: &self.instances,
            offset: 0,
            size,
        })
    }

    /// All that changes with each frame goes up in one write, since each costs a staging buffer. This
    /// and the other uploads give the bytes that they sent.
    pub fn upload_frame(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
        particles: &Particles,
        is_srgb: bool,
        is_bottom_up: bool,
    ) -> usize {
        let (scale, top) = (2.0 / list.size.as_vec2(), if is_bottom_up { -1.0 } else { 1.0 });
        let globals = Globals {
            to_clip: vec4(scale.x, -top * scale.y, -1.0, top),
            veil: list.veil.floats(),
            time: particles.time,
            time_period: particles::TIME_PERIOD,
            pixels_per_dp: list.pixels_per_dp,
            is_srgb: is_srgb.into(),
            particle_shift: list.particle_shift.extend(0.0).extend(0.0),
        };
        let head = Array::after(Array::default(), &[globals]);
        self.fills = Array::after(head, &list.fills);
        self.stamps = Array::after(self.fills, &list.stamps);
        self.quads = Array::after(self.stamps, &list.quads);
        let Range { start, end } = particles.live;
        let newborn = std::mem::replace(&mut self.next_birth, end).max(start)..end;
        let (first, mut sent) = (particles::slot(start), self.quads);
        self.live_births =
            Array { offset: first * BIRTH, stride: BIRTH, count: particles.births() };
        let needed = sent.bytes().end + (end - newborn.start) as usize * BIRTH;
        if needed as u64 > self.instances.size() {
            self.instances = writable(&gpu.device, "instances", 2 * needed, INSTANCE_USAGE);
        }
        let staged = |size| gpu.queue.write_buffer_with(&self.instances, 0, size);
        let Some(mut view) = BufferSize::new(needed as u64).and_then(staged) else { return 0 };
        view.slice(head.bytes()).copy_from_slice(bytemuck::bytes_of(&globals));
        view.slice(self.fills.bytes()).copy_from_slice(bytemuck::cast_slice(&list.fills));
        view.slice(self.stamps.bytes()).copy_from_slice(bytemuck::cast_slice(&list.stamps));
        view.slice(self.quads.bytes()).copy_from_slice(bytemuck::cast_slice(&list.quads));
        for slots in particles::slots(newborn) {
            let births = &particles.ring[slots.clone()];
            sent = Array::after(sent, births);
            view.slice(sent.bytes()).copy_from_slice(bytemuck::cast_slice(births));
            for lap in (slots.start < first).then_some(particles::CAPACITY).into_iter().chain([0]) {
                let [from, to, size] =
                    [sent.offset, (lap + slots.start) * BIRTH, size_of_val(births)]
                        .map(|it| it as u64);
                encoder.copy_buffer_to_buffer(&self.instances, from, &self.births, to, size);
            }
        }
        needed
    }

    pub fn upload_patch(&self, gpu: &Gpu, patch: &Patch) -> usize {
        let (corner, size) = (patch.corner.as_uvec2(), patch.bitmap.size.as_uvec2());
        let bytes: &[u8] = bytemuck::cast_slice(&patch.bitmap.pixels);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..self.atlas.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() },
            extent(size),
        );
        bytes.len()
    }

    pub fn upload_scenery(&mut self, gpu: &Gpu, scenery: &mut Scenery) -> usize {
        if !std::mem::take(&mut scenery.is_unsent) {
            return 0;
        }
        let (vertices, indices): (&[u8], &[u8]) =
            (bytemuck::cast_slice(&scenery.vertices), bytemuck::cast_slice(&scenery.indices));
        let filled = |label, contents, usage| {
            gpu.device.create_buffer_init(&BufferInitDescriptor { label, contents, usage })
        };
        self.scenery = (!indices.is_empty()).then(|| SceneryBuffers {
            vertices: filled(Some("scenery vertices"), vertices, BufferUsages::VERTEX),
            indices: filled(Some("scenery indices"), indices, BufferUsages::INDEX),
        });
        vertices.len() + indices.len()
    }
}

/// Where some instances lie in a buffer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Array {
    offset: usize,
    stride: usize,
    count: usize,
}

impl Array {
    fn after<T>(before: Self, items: &[T]) -> Self {
        Self { offset: before.bytes().end, stride: size_of::<T>(), count: items.len() }
    }

    fn bytes(self) -> Range<usize> {
        self.offset..self.offset + self.count * self.stride
    }

    pub fn part(self, items: Range<usize>) -> Self {
        Self { offset: self.offset + items.start * self.stride, count: items.len(), ..self }
    }

    /// Drawing from a slice avoids a base instance, which GLES only emulates.
    pub fn slice(self, buffer: &wgpu::Buffer) -> wgpu::BufferSlice<'_> {
        buffer.slice(self.bytes().start as u64..self.bytes().end as u64)
    }
}

pub(super) fn writable(
    device: &wgpu::Device,
    label: &str,
    size: usize,
    usage: BufferUsages,
) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: size as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

pub(super) fn atlas(device: &wgpu::Device, size: UVec2) -> wgpu::Texture {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    texture(device, "atlas", size, TextureFormat::Rgba8Unorm, usage)
}

pub(super) fn texture(
    device: &wgpu::Device,
    label: &str,
    size: UVec2,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some(label),
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

pub(super) fn view(texture: &wgpu::Texture, label: &str) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor { label: Some(label), ..Default::default() })
}

pub(super) fn size_of_view(view: &wgpu::TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}
