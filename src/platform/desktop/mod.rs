//! A phone-shaped window on Linux, macOS or Windows.

#[cfg_attr(not(feature = "gamepad"), path = "gamepad_nothing.rs")]
mod gamepad;
#[cfg(target_os = "linux")]
mod libraries;
mod text_size;

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};

use arboard::Clipboard;
use engine::save::Storage;
use engine::ui::{Export, Keystroke, Outline};
use glam::UVec2;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::device::Device;
use super::host::{Host, WindowError, no_display};
use super::inbox;
use super::reader::{Listener, tree};
use crate::app::{Delivery, Launch};

/// In logical pixels.
const PHONE: UVec2 = UVec2::new(390, 844);
/// The share of a monitor's height that a window takes unasked, to leave room for panels.
const TALLEST: f64 = 0.9;

/// Returns when the window is closed. `size` is in logical pixels.
pub fn run_window(
    launch: Launch,
    size: Option<UVec2>,
    text_size: Option<f32>,
) -> Result<(), WindowError> {
    let storage = Arc::clone(&launch.storage);
    let desktop = Desktop {
        size,
        text_size: text_size.or_else(text_size::chosen).unwrap_or(1.0),
        storage,
        gamepads: None,
        reader: None,
        clipboard: None,
        picker: None,
    };
    // The files are read first, so that a bad one is reported even where there is no display.
    let host = Host::new(launch, desktop)?;
    #[cfg(target_os = "linux")]
    libraries::check()?;
    host.run(EventLoop::new().map_err(no_display)?)
}

struct Desktop {
    size: Option<UVec2>,
    text_size: f32,
    storage: Arc<dyn Storage>,
    gamepads: Option<Receiver<Keystroke>>,
    reader: Option<accesskit_winit::Adapter>,
    /// It is kept once it is open, because on X11 what was copied lasts only as long as it does.
    clipboard: Option<Clipboard>,
    /// Waits for the file dialog.
    picker: Option<JoinHandle<()>>,
}

impl Desktop {
    fn use_clipboard<T>(
        &mut self,
        act: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let opened = self.clipboard.take().map_or_else(Clipboard::new, Ok);
        let done = opened.and_then(|clipboard| act(self.clipboard.insert(clipboard)));
        done.inspect_err(|error| tracing::warn!("the clipboard: {error}")).ok()
    }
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
        // AccessKit must join a window before it is first seen.
        Window::default_attributes()
            .with_visible(false)
            .with_inner_size(LogicalSize::new(size.x, size.y))
    }

    fn opened(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) {
        self.reader = Some(accesskit_winit::Adapter::with_direct_handlers(
            event_loop, window, Listener, Listener, Listener,
        ));
        window.set_visible(true);
    }

    fn observe(&mut self, window: &Window, event: &WindowEvent) {
        self.reader.iter_mut().for_each(|reader| reader.process_event(window, event));
    }

    fn text_size(&self) -> f32 {
        self.text_size
    }

    fn show_outline(&mut self, outline: &Outline, pixels_per_dp: f32) {
        self.reader.iter_mut().for_each(|it| it.update_if_active(|| tree(outline, pixels_per_dp)));
    }

    fn share_text(&mut self, text: String) {
        inbox::post(Delivery::Copied(self.use_clipboard(|it| it.set_text(text)).is_some()));
    }

    fn share_file(&mut self, file: Export) {
        inbox::post(Delivery::of_saving(&file, &*self.storage));
    }

    fn paste(&mut self) {
        inbox::post(Delivery::Pasted(self.use_clipboard(Clipboard::get_text).unwrap_or_default()));
    }

    fn pick_file(&mut self) {
        if self.picker.as_ref().is_none_or(JoinHandle::is_finished) {
            let dialog = rfd::AsyncFileDialog::new().pick_file();
            self.picker = Some(thread::spawn(|| {
                let picked = pollster::block_on(dialog);
                picked.into_iter().for_each(|file| inbox::post(Delivery::of_path(file.path())));
            }));
        }
    }
}
