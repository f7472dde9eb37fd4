//! Times a render pass on the GPU, without ever waiting for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wgpu::BufferUsages;

use super::Gpu;
use super::buffers::writable;

/// The start and the end of a pass.
type Timestamps = [u64; 2];

enum Stage {
    Idle,
    Timed,
    /// True once the timestamps can be read.
    Fetching(Arc<AtomicBool>),
}

pub(super) struct Stopwatch {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    stage: Stage,
}

impl Stopwatch {
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let (device, label, size) = (&gpu.device, "pass times", size_of::<Timestamps>());
        let (ty, count) = (wgpu::QueryType::Timestamp, 2);
        let resolving = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
        device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some(label),
                ty,
                count,
            }),
            resolved: writable(device, label, size, resolving),
            readable: writable(device, label, size, BufferUsages::MAP_READ),
            stage: Stage::Idle,
        })
    }

    /// The queries for the next pass, unless an earlier one still has them.
    pub fn start(&mut self) -> Option<&wgpu::QuerySet> {
        matches!(self.stage, Stage::Idle).then(|| {
            self.stage = Stage::Timed;
            &self.queries
        })
    }

    pub fn read(&mut self, gpu: &Gpu) -> Option<Duration> {
        match &self.stage {
            Stage::Timed => self.fetch(gpu),
            Stage::Fetching(is_ready) if is_ready.load(Ordering::Acquire) => return self.take(gpu),
            Stage::Idle | Stage::Fetching(_) => {}
        }
        None
    }

    fn fetch(&mut self, gpu: &Gpu) {
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some("pass times") };
        let mut encoder = gpu.device.create_command_encoder(&descriptor);
        encoder.resolve_query_set(&self.queries, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        gpu.queue.submit([encoder.finish()]);
        let is_ready = Arc::new(AtomicBool::new(false));
        self.stage = Stage::Fetching(Arc::clone(&is_ready));
        self.readable.map_async(wgpu::MapMode::Read, .., move |mapped| {
            is_ready.store(mapped.is_ok(), Ordering::Release);
        });
    }

    fn take(&mut self, gpu: &Gpu) -> Option<Duration> {
        let [start, end]: Timestamps =
            bytemuck::pod_read_unaligned(&self.readable.get_mapped_range(..).ok()?);
        self.readable.unmap();
        self.stage = Stage::Idle;
        let period = f64::from(gpu.queue.get_timestamp_period());
        Some(Duration::from_nanos((end.saturating_sub(start) as f64 * period) as u64))
    }
}
