//! A window's GPU: started without blocking a browser, and started again when it is lost.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use engine::render::{Api, GpuError, OwnFramebuffer, Renderer, WindowSurface};
use glam::UVec2;
use web_time::Instant;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::losses::{Losses, Remedy};
use super::task;
use crate::app::App;

type Surface = WindowSurface<Arc<Window>>;

pub(super) struct Graphics {
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    own: Option<OwnFramebuffer>,
    /// Where a start that is under way leaves its result.
    starting: Rc<Cell<Option<Result<Surface, GpuError>>>>,
    surface: Option<Surface>,
    losses: Losses,
    started: Instant,
}

impl Graphics {
    pub fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        own: Option<OwnFramebuffer>,
        app: &mut App,
    ) -> Self {
        let (starting, losses, started) = (Rc::default(), Losses::default(), Instant::now());
        let mut graphics = Self { window, display, own, starting, surface: None, losses, started };
        graphics.start(app);
        graphics
    }

    /// Lets go of the GPU that is in use first, since a window can have only one.
    pub fn start(&mut self, app: &mut App) {
        self.surface = None;
        let (window, display) = (Arc::clone(&self.window), self.display.clone());
        let (shaders, result) = (app.shaders().clone(), Rc::clone(&self.starting));
        let (own, wish) = (self.own, app.gpu_starting());
        task::run(async move {
            result.set(Some(Surface::start(window, display, own, &shaders, &wish).await))
        });
    }

    /// The clock that the app is given.
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn renderer(&mut self) -> Option<&mut Renderer> {
        self.surface.as_mut().map(|surface| &mut surface.renderer)
    }

    pub fn release_window(&mut self) {
        if let Some(surface) = &mut self.surface {
            surface.release();
        }
    }

    /// Brings the app up to now and shows it. An error means that there is no way to go on.
    pub fn frame(
        &mut self,
        app: &mut App,
        size: UVec2,
        stretches: fn(Api) -> bool,
    ) -> Result<(), GpuError> {
        if let Some(started) = self.starting.take() {
            self.surface = Some(started?);
        }
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size =
            if stretches(surface.renderer.gpu().api()) { app.frame_size().min(size) } else { size };
        let backbuffer = match surface.acquire(size) {
            Ok(Some(backbuffer)) => backbuffer,
            Ok(None) => return Ok(()),
            Err(error) => return self.restart(app, error),
        };
        // The clock is read after the wait for the display, so that the frame is as fresh as can be.
        let now = Instant::now();
        app.begin_frame(now - self.started);
        let Some((canvas, particles)) = app.draw(&mut surface.renderer) else { return Ok(()) };
        let counts = surface.render(&backbuffer, canvas, particles);
        let cpu = now.elapsed();
        self.window.pre_present_notify();
        surface.present(backbuffer);
        app.end_frame(cpu, counts, || surface.renderer.gpu_time());
        if surface.renderer.gpu().check().is_ok() {
            app.gpu_started();
        }
        Ok(())
    }

    fn restart(&mut self, app: &mut App, error: GpuError) -> Result<(), GpuError> {
        match self.losses.note(self.now()) {
            Remedy::Restart => tracing::warn!("{error}; starting it again"),
            Remedy::SwitchApi => {
                tracing::warn!("{error}; trying the other graphics API");
                app.switch_gpu();
            }
            Remedy::GiveUp => return Err(error),
        }
        app.lose_focus();
        self.start(app);
        Ok(())
    }
}
