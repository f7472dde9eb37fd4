//! Finds a GPU, and keeps wgpu's faults from becoming panics.

use std::sync::{Arc, OnceLock};

use serde::Serialize;
use wgpu::{Backends, InstanceDescriptor, InstanceFlags};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no usable GPU was found. Reprieve needs a driver for Vulkan, Metal or OpenGL ES 3.0.\n\
         On Debian or Ubuntu, these packages work even without a graphics card:\n    \
         sudo apt-get install mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri libgles2\n\
         Elsewhere, install or update the graphics card's driver.\nWhat was tried:{0}"
    )]
    NoneUsable(String),
    #[error("{file}: {cause}")]
    Shader { file: String, cause: String },
    #[error("a picture of {width}x{height} is too large for this GPU, whose limit is {limit}")]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error("the GPU failed: {0}")]
    Failed(String),
}

impl GpuError {
    pub(super) fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

#[derive(Clone, Debug, Default)]
pub struct GpuWish {
    /// The other is tried if this one does not start.
    pub first: Api,
    /// Rules out the others, in place of `WGPU_BACKEND`.
    pub backend: Option<Backend>,
    /// Part of an adapter's name, in any case.
    pub adapter: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    Vulkan,
    Metal,
    #[value(alias = "gles")]
    Gl,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Adapter {
    /// With its back end and driver.
    #[serde(rename = "adapter")]
    pub description: String,
    pub backend: &'static str,
    pub driver: String,
    #[serde(skip)]
    pub api: Api,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Api {
    /// Vulkan or Metal.
    #[default]
    Native,
    Gles,
}

impl Api {
    pub fn other(self) -> Self {
        match self {
            Self::Native => Self::Gles,
            Self::Gles => Self::Native,
        }
    }
}

#[derive(Clone)]
pub struct Gpu {
    pub(super) instance: wgpu::Instance,
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// The first thing that went wrong, after which the device is not to be trusted.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub async fn without_window(wish: &GpuWish) -> Result<Self, GpuError> {
        let start = async |backends| {
            Self::on(wgpu::Instance::new(instance_for(backends)), None, wish).await
        };
        first_that_starts(wish, start).await
    }

    pub(super) async fn on(
        instance: wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        wish: &GpuWish,
    ) -> Result<Self, String> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = match &wish.adapter {
            Some(name) => adapter_named(&instance, name).await?,
            None => instance.request_adapter(&options).await.map_err(|it| it.to_string())?,
        };
        // The preset alone would cap surfaces at 2048 pixels.
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("reprieve"),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(|it| it.to_string())?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |reason, message| {
            on_loss.get_or_init(|| format!("the device was lost ({reason:?}) {message}"));
        });
        Ok(Self { instance, adapter, device, queue, fault })
    }

    pub fn adapter(&self) -> Adapter {
        let info = self.adapter.get_info();
        Adapter {
            description: format!("{} ({}, {})", info.name, info.backend, info.driver_info),
            backend: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().into(),
            api: self.api(),
        }
    }

    pub fn api(&self) -> Api {
        if self.adapter.get_info().backend == wgpu::Backend::Gl { Api::Gles } else { Api::Native }
    }

    pub fn check(&self) -> Result<(), GpuError> {
        self.fault.get().map_or(Ok(()), |fault| Err(GpuError::failed(fault)))
    }

    /// Blocks until everything submitted has been drawn.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(GpuError::failed)?;
        self.check()
    }

    /// Loses the device, as a driver's reset would.
    pub fn destroy(&self) {
        self.device.destroy();
        // The loss is reported from inside a poll, and what the poll itself says is beside the point.
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }
}

async fn adapter_named(instance: &wgpu::Instance, name: &str) -> Result<wgpu::Adapter, String> {
    let adapters = instance.enumerate_adapters(Backends::all()).await;
    let names = Vec::from_iter(adapters.iter().map(|adapter| adapter.get_info().name));
    let found = names.iter().position(|it| it.to_lowercase().contains(&name.to_lowercase()));
    let missing = || format!("no adapter has {name:?} in its name; there are {names:?}");
    found.map(|index| adapters[index].clone()).ok_or_else(missing)
}

/// Tries each API in an instance of its own: on Android a window that one
/// back end has touched is closed to the other until that instance is gone.
pub(super) async fn first_that_starts<T>(
    wish: &GpuWish,
    start: impl AsyncFn(Backends) -> Result<T, String>,
) -> Result<T, GpuError> {
    let (allowed, by) = match wish.backend {
        Some(Backend::Vulkan) => (Backends::VULKAN, "--backend"),
        Some(Backend::Metal) => (Backends::METAL, "--backend"),
        Some(Backend::Gl) => (Backends::GL, "--backend"),
        None => (Backends::from_env().unwrap_or(Backends::all()), "WGPU_BACKEND"),
    };
    let mut tried = String::new();
    let mut order = [("Vulkan or Metal", Backends::PRIMARY), ("OpenGL ES", Backends::GL)];
    order.rotate_left(usize::from(wish.first == Api::Gles));
    for (name, backends) in order {
        let cause = if allowed.intersects(backends) {
            match start(backends & allowed).await {
                Ok(started) => return Ok(started),
                Err(cause) => cause,
            }
        } else {
            format!("ruled out by {by}")
        };
        tried += &format!("\n    {name}: {cause}");
    }
    Err(GpuError::NoneUsable(tried))
}

pub(super) fn instance_for(backends: Backends) -> InstanceDescriptor {
    InstanceDescriptor {
        backends,
        // GL would be told the labels anew in every frame. Validating indirect calls builds a
        // compute shader, on which some PowerVR drivers abort.
        flags: InstanceFlags::DISCARD_HAL_LABELS.with_env()
            - InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..InstanceDescriptor::new_without_display_handle_from_env()
    }
}
