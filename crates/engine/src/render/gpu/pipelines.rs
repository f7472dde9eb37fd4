//! The render pipelines, all built at load from WGSL text.

use common::{FileError, TextFile};
use wgpu::PrimitiveTopology::{TriangleList, TriangleStrip};
use wgpu::VertexStepMode::{Instance, Vertex};
use wgpu::{BlendState, RenderPipeline, TextureFormat, VertexBufferLayout, vertex_attr_array};

use super::GpuError;
use crate::Source;
use crate::render::list::{Fill, Quad, Stamp};
use crate::render::particles::Birth;
use crate::render::scenery::SceneryVertex;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shaders {
    common: TextFile,
    fills: TextFile,
    scenery: TextFile,
    stamps: TextFile,
    quads: TextFile,
    particles: TextFile,
    copy: TextFile,
}

impl Shaders {
    pub fn load(source: &Source) -> Result<Self, FileError> {
        Ok(Self {
            common: source.shader("common.wgsl")?,
            fills: source.shader("fills.wgsl")?,
            scenery: source.shader("scenery.wgsl")?,
            stamps: source.shader("stamps.wgsl")?,
            quads: source.shader("quads.wgsl")?,
            particles: source.shader("particles.wgsl")?,
            copy: source.shader("copy.wgsl")?,
        })
    }
}

pub(super) struct Pipelines {
    pub fills: RenderPipeline,
    pub scenery: RenderPipeline,
    pub stamps: RenderPipeline,
    pub quads: RenderPipeline,
    pub particles: RenderPipeline,
    /// For a target that is sRGB, which the others cannot blend into in gamma space, or too large.
    pub copy: RenderPipeline,
}

/// What tells one pipeline from another.
struct Recipe<'a> {
    shader: &'a TextFile,
    topology: wgpu::PrimitiveTopology,
    blend: Option<BlendState>,
    buffers: &'a [Option<VertexBufferLayout<'a>>],
    format: TextureFormat,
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
        let build = async |recipe| build(device, &layout, recipe, shaders.common.text()).await;
        let opaque = |shader, buffers, format| Recipe {
            shader,
            topology: TriangleStrip,
            blend: None,
            buffers,
            format,
        };
        let format = target.remove_srgb_suffix();
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let blended =
            |shader, topology, buffers| Recipe { shader, topology, blend, buffers, format };
        Ok(Self {
            fills: build(opaque(&shaders.fills, FILLS, format)).await?,
            scenery: build(blended(&shaders.scenery, TriangleList, SCENERY)).await?,
            stamps: build(blended(&shaders.stamps, TriangleStrip, STAMPS)).await?,
            quads: build(blended(&shaders.quads, TriangleStrip, QUADS)).await?,
            particles: build(blended(&shaders.particles, TriangleList, PARTICLES)).await?,
            copy: build(opaque(&shaders.copy, &[], target)).await?,
        })
    }
}

type Buffers = &'static [Option<VertexBufferLayout<'static>>];

const FILLS: Buffers = &[buffer::<Fill>(
    Instance,
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
)];
const SCENERY: Buffers = &[buffer::<SceneryVertex>(
    Vertex,
    &vertex_attr_array![0 => Float32x2, 1 => Float32, 2 => Unorm8x4],
)];
const STAMPS: Buffers = &[buffer::<Stamp>(
    Instance,
    &vertex_attr_array![0 => Float32x2, 1 => Sint16x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Unorm8x4],
)];
const QUADS: Buffers = &[buffer::<Quad>(
    Instance,
    &vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32, 3 => Sint16x4,
        4 => Uint16x4, 5 => Unorm8x4, 6 => Unorm8x4, 7 => Unorm8x4,
    ],
)];
const PARTICLES: Buffers = &[buffer::<Birth>(
    Instance,
    &vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32, 3 => Float32,
        4 => Float32, 5 => Float32x2, 6 => Float32, 7 => Unorm8x4,
    ],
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
    recipe: Recipe<'_>,
    common: &str,
) -> Result<RenderPipeline, GpuError> {
    let Recipe { shader, topology, blend, buffers, format } = recipe;
    let module = &compile(device, shader, common).await?;
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(&shader.name),
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: Default::default(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fragment"),
            compilation_options: Default::default(),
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
