//! Finds a GPU, and keeps wgpu's faults from becoming panics.

use std::sync::{Arc, OnceLock};

use wgpu::wgt::WgpuHasDisplayHandle;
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

/// The graphics API to try first. The other is tried if it does not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// Vulkan or Metal.
    Native,
    Gles,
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
    pub async fn without_window(first: Api) -> Result<Self, GpuError> {
        let start = async |backends| Self::on(instance(backends, None), None).await;
        first_that_starts(first, start).await
    }

    pub(super) async fn on(
        instance: wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, String> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|it| it.to_string())?;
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

    /// The adapter, with its back end and driver.
    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({}, {})", info.name, info.backend, info.driver_info)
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

/// Tries each API in an instance of its own: on Android a window that one
/// back end has touched is closed to the other until that instance is gone.
pub(super) async fn first_that_starts<T>(
    first: Api,
    start: impl AsyncFn(Backends) -> Result<T, String>,
) -> Result<T, GpuError> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let mut tried = String::new();
    let mut order = [("Vulkan or Metal", Backends::PRIMARY), ("OpenGL ES", Backends::GL)];
    order.rotate_left(usize::from(first == Api::Gles));
    for (name, backends) in order {
        let cause = if allowed.intersects(backends) {
            match start(backends & allowed).await {
                Ok(started) => return Ok(started),
                Err(cause) => cause,
            }
        } else {
            "ruled out by WGPU_BACKEND".into()
        };
        tried += &format!("\n    {name}: {cause}");
    }
    Err(GpuError::NoneUsable(tried))
}

pub(super) fn instance(
    backends: Backends,
    display: Option<Box<dyn WgpuHasDisplayHandle>>,
) -> wgpu::Instance {
    wgpu::Instance::new(InstanceDescriptor {
        backends,
        // Validating indirect calls builds a compute shader, on which some PowerVR drivers abort.
        flags: InstanceFlags::empty().with_env() - InstanceFlags::VALIDATION_INDIRECT_CALL,
        display,
        ..InstanceDescriptor::new_without_display_handle_from_env()
    })
}
