//! Runs the app in a window.

use std::sync::Arc;

use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use super::events::Translator;
use super::graphics::Graphics;
use super::watch::Watch;
use crate::app::{App, Launch};
use crate::assets::FileError;
use crate::render::GpuError;
use crate::ui::{Insets, Viewport};

/// In logical pixels.
const PHONE: UVec2 = UVec2::new(390, 844);
/// The share of a monitor's height that a window takes unasked, to leave room for panels.
const TALLEST: f64 = 0.9;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("no window can be opened ({0}). Without a display, use `reprieve script`")]
    NoDisplay(String),
}

/// winit's messages begin with the place in its own source, which says nothing to a player.
fn no_display(error: impl ToString) -> WindowError {
    let message = error.to_string();
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    WindowError::NoDisplay(cause.map_or(message.as_str(), |(_, cause)| cause).into())
}

/// Returns when the window is closed. `size` is in logical pixels.
pub fn run_window(launch: Launch, size: Option<UVec2>) -> Result<(), WindowError> {
    let watch = Watch::new(&launch.paths());
    // The files are read first, so that a bad one is reported even where there is no display.
    let app = App::new(launch, Viewport::new(PHONE, 1.0, Insets::default()))?;
    let event_loop = EventLoop::new().map_err(no_display)?;
    let translator = Translator::default();
    let mut host = Host { app, size, watch, translator, open: None, has_focus: false, fault: None };
    event_loop.run_app(&mut host).map_err(no_display)?;
    host.fault.map_or(Ok(()), Err)
}

struct Host {
    app: App,
    size: Option<UVec2>,
    watch: Watch,
    translator: Translator,
    open: Option<(Arc<Window>, Graphics)>,
    has_focus: bool,
    fault: Option<WindowError>,
}

impl Host {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let size = self.size.unwrap_or_else(|| {
            let monitor = event_loop.primary_monitor().filter(|it| it.size().height > 0);
            let height = monitor.map(|it| f64::from(it.size().height) / it.scale_factor());
            let fit = height.map_or(1.0, |height| (height * TALLEST / f64::from(PHONE.y)).min(1.0));
            (PHONE.as_vec2() * fit as f32).as_uvec2()
        });
        let attributes = Window::default_attributes()
            .with_title("Reprieve")
            .with_inner_size(LogicalSize::new(size.x, size.y));
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        let graphics =
            Graphics::new(Arc::clone(&window), event_loop.owned_display_handle(), &self.app);
        self.open = Some((window, graphics));
        Ok(())
    }

    fn redraw(&mut self) -> Result<(), WindowError> {
        let Some((window, graphics)) = self.open.as_mut().filter(|_| !self.app.is_hidden()) else {
            return Ok(());
        };
        if let Some(renderer) = graphics.renderer().filter(|_| self.watch.has_changed()) {
            pollster::block_on(self.app.reload(renderer));
        }
        // The size is read on every frame, because a platform may drop a resize while hidden.
        let size = UVec2::from(<[u32; 2]>::from(window.inner_size()));
        self.app.set_viewport(Viewport::new(size, window.scale_factor() as f32, Insets::default()));
        Ok(graphics.frame(&mut self.app, size)?)
    }

    fn stop_on_error(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.fault = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.app.resume();
        if self.open.is_none() {
            let result = self.open_window(event_loop);
            self.stop_on_error(result, event_loop);
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.app.suspend();
        if let Some((_, graphics)) = &mut self.open {
            graphics.release_window();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(input) = self.translator.translate(&event) {
            self.app.input(input);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let result = self.redraw();
                self.stop_on_error(result, event_loop);
            }
            WindowEvent::Focused(has_focus) => {
                // A new window may be told that it lacks the focus, which is no reason to pause.
                if self.has_focus && !has_focus {
                    self.app.lose_focus();
                }
                self.has_focus = has_focus;
            }
            WindowEvent::Occluded(true) => self.app.suspend(),
            WindowEvent::Occluded(false) => self.app.resume(),
            _ => {}
        }
    }

    /// iOS loses a redraw that is requested from inside a redraw, so it is requested here.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) {
        if let Some((window, _)) = self.open.as_ref().filter(|_| !self.app.is_hidden()) {
            window.request_redraw();
        }
    }

    /// The surface must go before the display connection does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
