//! The data that lives on the GPU, and how each frame's changes reach it.

use std::ops::Range;
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec4, vec4};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::Gpu;
use crate::render::art::Mesh;
use crate::render::atlas::{ATLAS_SIDE, Patch};
use crate::render::list::DrawList;
use crate::render::particles::{self, Birth, Particles};

/// Enough for any real scene. The buffer grows if a frame needs more, so no quad is ever dropped.
const INSTANCE_BYTES: usize = 1 << 17;

/// See shaders/common.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    to_clip: Vec4,
    time: f32,
    time_period: f32,
    pixels_per_dp: f32,
    padding: f32,
}

pub(super) struct MeshBuffers {
    mesh: Rc<Mesh>,
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
}

pub(super) struct Buffers {
    pub globals: wgpu::Buffer,
    pub atlas: wgpu::Texture,
    /// Holds the four arrays below, which go up in one write.
    pub instances: wgpu::Buffer,
    instance_bytes: Vec<u8>,
    pub sky: Array,
    pub wells: Array,
    pub tiles: Array,
    pub quads: Array,
    pub births: wgpu::Buffer,
    /// The number of the first particle that has not been uploaded.
    next_birth: u64,
    meshes: Vec<MeshBuffers>,
}

impl Buffers {
    pub fn new(device: &wgpu::Device) -> Self {
        let atlas_usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let births = particles::CAPACITY * size_of::<Birth>();
        Self {
            globals: writable(device, "globals", size_of::<Globals>(), BufferUsages::UNIFORM),
            atlas: texture(
                device,
                "atlas",
                UVec2::splat(ATLAS_SIDE),
                TextureFormat::Rgba8Unorm,
                atlas_usage,
            ),
            instances: writable(device, "instances", INSTANCE_BYTES, BufferUsages::VERTEX),
            births: writable(device, "births", births, BufferUsages::VERTEX),
            instance_bytes: Vec::with_capacity(INSTANCE_BYTES),
            sky: Array::default(),
            wells: Array::default(),
            tiles: Array::default(),
            quads: Array::default(),
            next_birth: 0,
            meshes: Vec::new(),
        }
    }

    /// Sends what changes with every frame, and gives its size in bytes.
    pub fn upload_frame(&mut self, gpu: &Gpu, list: &DrawList, particles: &Particles) -> usize {
        let scale = 2.0 / list.size.as_vec2();
        let globals = Globals {
            to_clip: vec4(scale.x, -scale.y, -1.0, 1.0),
            time: particles.time,
            time_period: particles::TIME_PERIOD,
            pixels_per_dp: list.pixels_per_dp,
            padding: 0.0,
        };
        let bytes = &mut self.instance_bytes;
        bytes.clear();
        self.sky = append(bytes, list.sky_pieces());
        self.wells = append(bytes, list.wells.iter().copied());
        self.tiles = append(bytes, list.tiles.iter().copied());
        self.quads = append(bytes, list.quads.iter().copied());
        let needed = bytes.len();
        if needed as u64 > self.instances.size() {
            self.instances = writable(&gpu.device, "instances", 2 * needed, BufferUsages::VERTEX);
        }
        let mut sent = 0;
        let mut send = |buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]| {
            gpu.queue.write_buffer(buffer, offset as u64, bytes);
            sent += bytes.len();
        };
        send(&self.globals, 0, bytemuck::bytes_of(&globals));
        send(&self.instances, 0, &self.instance_bytes);
        let newborn = self.next_birth.max(particles.live.start)..particles.live.end;
        for slots in particles::slots(newborn) {
            let offset = slots.start * size_of::<Birth>();
            send(&self.births, offset, bytemuck::cast_slice(&particles.ring[slots]));
        }
        self.next_birth = particles.live.end;
        sent
    }

    /// Sends a newly baked bitmap, and gives its size in bytes.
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

    /// Sends a mesh unless it is there already, and gives the bytes sent.
    pub fn upload_mesh(&mut self, gpu: &Gpu, mesh: &Rc<Mesh>) -> usize {
        if self.mesh(mesh).is_some() {
            return 0;
        }
        // A mesh that nothing else holds belongs to art that has been reloaded since.
        self.meshes.retain(|kept| Rc::strong_count(&kept.mesh) > 1);
        let filled = |contents, usage| {
            let descriptor = BufferInitDescriptor { label: Some("scenery"), contents, usage };
            gpu.device.create_buffer_init(&descriptor)
        };
        let vertices = filled(bytemuck::cast_slice(&mesh.vertices), BufferUsages::VERTEX);
        let indices = filled(bytemuck::cast_slice(&mesh.indices), BufferUsages::INDEX);
        let sent = vertices.size() + indices.size();
        self.meshes.push(MeshBuffers { mesh: Rc::clone(mesh), vertices, indices });
        sent as usize
    }

    pub fn mesh(&self, mesh: &Rc<Mesh>) -> Option<&MeshBuffers> {
        self.meshes.iter().find(|kept| Rc::ptr_eq(&kept.mesh, mesh))
    }
}

/// Where some instances lie in a buffer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Array {
    offset: usize,
    stride: usize,
    pub count: usize,
}

impl Array {
    pub const BIRTHS: Self =
        Self { offset: 0, stride: size_of::<Birth>(), count: particles::CAPACITY };

    pub fn part(self, items: Range<usize>) -> Self {
        Self { offset: self.offset + items.start * self.stride, count: items.len(), ..self }
    }

    /// Drawing from a slice avoids a base instance, which GLES only emulates.
    pub fn slice(self, buffer: &wgpu::Buffer) -> wgpu::BufferSlice<'_> {
        buffer.slice(self.offset as u64..(self.offset + self.count * self.stride) as u64)
    }
}

fn append<T: Pod>(bytes: &mut Vec<u8>, items: impl Iterator<Item = T>) -> Array {
    let (offset, stride) = (bytes.len(), size_of::<T>());
    items.for_each(|item| bytes.extend_from_slice(bytemuck::bytes_of(&item)));
    Array { offset, stride, count: (bytes.len() - offset) / stride }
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

fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}
