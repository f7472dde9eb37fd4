//! The render pipelines, all built at load from WGSL text.

use std::ops::Index;

use common::TextFile;
use wgpu::PrimitiveTopology::{TriangleList, TriangleStrip};
use wgpu::VertexStepMode::{Instance, Vertex};
use wgpu::{BlendState, RenderPipeline, TextureFormat, VertexBufferLayout, vertex_attr_array};

use super::GpuError;
use crate::render::list::{Fill, Stamp};
use crate::render::particles::Birth;
use crate::render::quad::Quad;
use crate::render::scenery::SceneryVertex;
use crate::render::{Program, Shaders};

pub(super) struct Pipelines(Vec<RenderPipeline>);

impl Index<Program> for Pipelines {
    type Output = RenderPipeline;

    fn index(&self, program: Program) -> &RenderPipeline {
        &self.0[program as usize]
    }
}

impl Pipelines {
    pub async fn new(
        device: &wgpu::Device,
        bindings: &wgpu::BindGroupLayout,
        shaders: &Shaders,
        target: TextureFormat,
    ) -> Result<Self, GpuError> {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("frame"),
            bind_group_layouts: &[Some(bindings)],
            immediate_size: 0,
        });
        // Checked alone first, so that a fault in it is reported under its own name.
        compile(device, &shaders.common, "").await?;
        let mut pipelines = Vec::new();
        for programs in Program::ALL.chunk_by(|one, other| one.file() == other.file()) {
            let module =
                compile(device, &shaders.files[&programs[0]], shaders.common.text()).await?;
            for &program in programs {
                pipelines.push(build(device, &layout, &module, program, shaders, target).await?);
            }
        }
        Ok(Self(pipelines))
    }
}

type Buffers = &'static [Option<VertexBufferLayout<'static>>];

const FILLS: Buffers = &[buffer::<Fill>(
    Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
)];
const SCENERY: Buffers =
    &[buffer::<SceneryVertex>(Vertex, &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4])];
const STAMPS: Buffers = &[buffer::<Stamp>(
    Instance,
    &vertex_attr_array![0 => Float32x2, 1 => Sint16x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4],
)];
const QUADS: Buffers = &[buffer::<Quad>(
    Instance,
    &vertex_attr_array![
        0 => Float32x4, 1 => Float32, 2 => Uint16x4, 3 => Uint16x4,
        4 => Uint16x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
    ],
)];
const PARTICLES: Buffers = &[buffer::<Birth>(
    Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2, 3 => Unorm8x4],
)];

const fn buffer<T>(
    step_mode: wgpu::VertexStepMode,
    attributes: &'static [wgpu::VertexAttribute],
) -> Option<VertexBufferLayout<'static>> {
    Some(VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

/// `common` goes after the file's own text, so that line numbers in messages are the file's.
async fn compile(
    device: &wgpu::Device,
    file: &TextFile,
    common: &str,
) -> Result<wgpu::ShaderModule, GpuError> {
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some(&file.name),
        source: wgpu::ShaderSource::Wgsl(format!("{}\n{common}", file.text()).into()),
    });
    let Some(error) = scope.pop().await else { return Ok(module) };
    let Some(message) = module.get_compilation_info().await.messages.into_iter().next() else {
        return Err(shader_error(file, &error));
    };
    let place = message.location.map(|it| format!("line {}: ", it.line_number)).unwrap_or_default();
    Err(shader_error(file, &format!("{place}{}", message.message.trim())))
}

async fn build(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    program: Program,
    shaders: &Shaders,
    target: TextureFormat,
) -> Result<RenderPipeline, GpuError> {
    let blended = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let (buffers, topology, blend) = match program {
        Program::Fills | Program::Cached => (FILLS, TriangleStrip, None),
        Program::Scenery => (SCENERY, TriangleList, blended),
        Program::PlainStamps | Program::Stamps => (STAMPS, TriangleStrip, blended),
        Program::PlainQuads | Program::Quads => (QUADS, TriangleStrip, blended),
        Program::Particles => (PARTICLES, TriangleList, blended),
        Program::Copy => (&[][..], TriangleStrip, None),
    };
    let (fragment, blend, format) = match program {
        Program::Copy => ("fragment", blend, target),
        _ if shaders.shows_overdraw => ("overdraw", blended, target.remove_srgb_suffix()),
        _ => ("fragment", blend, target.remove_srgb_suffix()),
    };
    let constants = &[("IS_PLAIN", f64::from(program.is_plain()))];
    let options = || wgpu::PipelineCompilationOptions { constants, ..Default::default() };
    let shader = &shaders.files[&program];
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(&shader.name),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: options(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: options(),
            targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
        }),
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    match scope.pop().await {
        None => Ok(pipeline),
        Some(error) => Err(shader_error(shader, &error)),
    }
}

fn shader_error(file: &TextFile, error: &impl ToString) -> GpuError {
    GpuError::Shader { file: file.name.clone(), cause: error.to_string().trim().into() }
}
