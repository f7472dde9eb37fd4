//! A phone-shaped window on Linux, macOS or Windows.

use std::sync::mpsc::Receiver;

use engine::ui::Keystroke;
use glam::UVec2;
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::device::Device;
use super::gamepad;
use super::host::{Host, WindowError, no_display};
use crate::app::Launch;

/// In logical pixels.
const PHONE: UVec2 = UVec2::new(390, 844);
/// The share of a monitor's height that a window takes unasked, to leave room for panels.
const TALLEST: f64 = 0.9;

/// Returns when the window is closed. `size` is in logical pixels.
pub fn run_window(launch: Launch, size: Option<UVec2>) -> Result<(), WindowError> {
    // The files are read first, so that a bad one is reported even where there is no display.
    let host = Host::new(launch, Desktop { size, gamepads: None })?;
    host.run(EventLoop::new().map_err(no_display)?)
}

struct Desktop {
    size: Option<UVec2>,
    gamepads: Option<Receiver<Keystroke>>,
}

impl Device for Desktop {
    fn starting(&mut self, event_loop: &EventLoop<()>) {
        self.gamepads = gamepad::listen(event_loop.create_proxy());
    }

    fn gamepad_stroke(&mut self) -> Option<Keystroke> {
        self.gamepads.as_ref()?.try_recv().ok()
    }

    fn window_attributes(&self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let size = self.size.unwrap_or_else(|| {
            let monitor = event_loop.primary_monitor().filter(|it| it.size().height > 0);
            let height = monitor.map(|it| f64::from(it.size().height) / it.scale_factor());
            let fit = height.map_or(1.0, |height| (height * TALLEST / f64::from(PHONE.y)).min(1.0));
            (PHONE.as_vec2() * fit as f32).as_uvec2()
        });
        Window::default_attributes().with_inner_size(LogicalSize::new(size.x, size.y))
    }
}
