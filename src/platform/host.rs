//! Runs the app in a winit window, on any device.

use std::sync::Arc;

use common::FileError;
use engine::render::GpuError;
use engine::ui::{Errand, Input, Insets, Phase, Requests, Viewport};
use glam::UVec2;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use super::device::Device;
use super::events::{Translator, keystroke};
use super::graphics::Graphics;
use super::speaker::Speaker;
use super::watch::Watch;
use super::{crash, inbox};
use crate::app::{App, Delivery, Launch, NextFrame};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("no window can be opened ({0}). Without a display, use `reprieve script`")]
    NoDisplay(String),
    #[cfg(target_os = "linux")]
    #[error(
        "{library} is missing. On Debian or Ubuntu, install it with\n    sudo apt-get install {package}"
    )]
    NoLibrary { library: &'static str, package: &'static str },
}

/// winit's messages begin with the place in its own source, which says nothing to a player.
pub(super) fn no_display(error: impl ToString) -> WindowError {
    let message = error.to_string();
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    WindowError::NoDisplay(cause.map_or(message.as_str(), |(_, cause)| cause).into())
}

pub(super) struct Host<D> {
    app: App,
    device: D,
    speaker: Speaker,
    watch: Watch,
    translator: Translator,
    open: Option<(Arc<Window>, Graphics)>,
    /// Either one hides the app. iOS sends both, and ends the second before it may draw again.
    is_suspended: bool,
    is_occluded: bool,
    /// `None` until the window has had it: a new one may be told that it lacks the focus.
    has_focus: Option<bool>,
    is_kept_awake: bool,
    /// What the display has been asked for, since the window was last shown.
    frame_rate: Option<f32>,
    fault: Option<WindowError>,
}

impl<D: Device> Host<D> {
    pub fn new(launch: Launch, device: D) -> Result<Self, FileError> {
        crash::record_panics(Arc::clone(&launch.storage));
        let watch = Watch::new(&launch.paths());
        let app = App::new(launch, Viewport::new(UVec2::ONE, 1.0, Insets::default()))?;
        Ok(Self {
            speaker: Speaker::new(app.scores().clone()),
            watch,
            app,
            device,
            translator: Translator::default(),
            open: None,
            is_suspended: false,
            is_occluded: false,
            has_focus: None,
            is_kept_awake: false,
            frame_rate: None,
            fault: None,
        })
    }

    /// Comes before the loop runs.
    pub fn join(&mut self, event_loop: &EventLoop<()>) {
        inbox::open(event_loop.create_proxy());
        self.device.starting(event_loop);
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn run(mut self, event_loop: EventLoop<()>) -> Result<(), WindowError> {
        self.join(&event_loop);
        event_loop.run_app(&mut self).map_err(no_display)?;
        self.fault.map_or(Ok(()), Err)
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let attributes = self.device.window_attributes(event_loop).with_title("Reprieve");
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        self.device.opened(event_loop, &window);
        self.device.shown(&window);
        let display = event_loop.owned_display_handle();
        let graphics =
            Graphics::new(Arc::clone(&window), display, D::OWN_FRAMEBUFFER, &mut self.app);
        self.open = Some((window, graphics));
        Ok(())
    }

    fn redraw(&mut self) -> Result<(), WindowError> {
        let Some((window, graphics)) = &mut self.open else { return Ok(()) };
        if self.app.is_hidden() {
            return Ok(());
        }
        if let Some(renderer) = graphics.renderer().filter(|_| self.watch.has_changed()) {
            // A map may name other tilesets now.
            self.watch = Watch::new(&self.app.launch().paths());
            let scores = self.app.scores().clone();
            pollster::block_on(self.app.reload(renderer));
            if *self.app.scores() != scores {
                self.speaker = Speaker::new(self.app.scores().clone());
            }
        }
        let hertz = self.app.wanted_rate();
        if self.frame_rate.replace(hertz) != Some(hertz) {
            self.device.set_frame_rate(hertz);
        }
        let (size, insets) = self.device.surface(window);
        let viewport = Viewport::new(size, window.scale_factor() as f32, insets);
        let viewport = viewport.with_text_size(self.device.text_size());
        self.app.set_viewport(viewport);
        graphics.frame(&mut self.app, size, D::stretches)?;
        if let Some(outline) = self.app.changed_outline() {
            self.device.show_outline(outline, viewport.pixels_per_dp);
        }
        Ok(())
    }

    /// There may be no later chance, so the app pauses and saves before this returns.
    fn update_visibility(&mut self) {
        if self.is_suspended || self.is_occluded {
            self.app.suspend();
        } else {
            self.app.resume();
        }
        self.update_sound();
    }

    fn update_sound(&mut self) {
        let is_wanted = !self.app.is_hidden() && self.has_focus != Some(false);
        self.app.sound(self.speaker.update(is_wanted));
    }

    fn serve_requests(&mut self) {
        let Requests { haptic, leave, keep_awake } = self.app.take_requests();
        if let Some(haptic) = haptic {
            self.device.haptic(haptic);
        }
        if keep_awake != self.is_kept_awake {
            self.is_kept_awake = keep_awake;
            self.device.keep_awake(keep_awake);
        }
        if leave {
            self.device.leave();
        }
        self.app.take_errands().into_iter().for_each(|errand| self.run_errand(errand));
    }

    fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::ShareText(text) => self.device.share_text(text),
            Errand::ShareFile(file) => self.device.share_file(file),
            Errand::Paste => self.device.paste(),
            Errand::PickFile => self.device.pick_file(),
            Errand::ReachLocalNetwork => self.device.reach_local_network(),
            Errand::ReachInternet => self.device.reach_internet(),
            Errand::UseGraphics(api) => {
                self.app.choose_gpu(api);
                self.open.iter_mut().for_each(|(_, graphics)| graphics.start(&mut self.app));
            }
        }
    }

    fn stop_on_error(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.app.suspend();
            self.device.fail(&error.to_string(), &self.app.world().words.get("graphics-failed"));
            self.fault = Some(error);
            if !D::WAITS_ON_FAILURE {
                event_loop.exit();
            }
        }
    }
}

impl<D: Device> ApplicationHandler for Host<D> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // iOS may never tell a window that had lost its scene that it is uncovered.
        (self.is_suspended, self.is_occluded) = (false, false);
        self.update_visibility();
        if let Some((window, _)) = &self.open {
            self.device.shown(window);
        } else {
            let result = self.open_window(event_loop);
            self.stop_on_error(result, event_loop);
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        (self.is_suspended, self.frame_rate) = (true, None);
        self.update_visibility();
        if let Some((_, graphics)) = self.open.as_mut().filter(|_| D::LOSES_WINDOW) {
            graphics.release_window();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some((window, _)) = &self.open {
            self.device.observe(window, &event);
        }
        // The dialog has been closed, or else never opened.
        let is_back = event == WindowEvent::Focused(true) && self.has_focus == Some(false);
        let is_pressed = matches!(event, WindowEvent::Touch(_) | WindowEvent::KeyboardInput { .. });
        if self.fault.is_some() && (is_back || is_pressed) {
            return event_loop.exit();
        }
        if self.translator.is_paste(&event) {
            self.device.paste();
        } else if let Some(stroke) = keystroke(&event) {
            self.speaker.note_gesture();
            self.app.strike(stroke);
        }
        if let Some(input) = self.translator.translate(&event) {
            if matches!(input, Input::Touch { phase: Phase::Up, .. }) {
                self.speaker.note_gesture();
            }
            self.app.input(input);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if self.fault.is_none() => {
                let result = self.redraw();
                self.stop_on_error(result, event_loop);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.app.wake(),
            WindowEvent::Focused(has_focus) => {
                if self.has_focus == Some(true) && !has_focus {
                    self.app.lose_focus();
                }
                if let Some((window, _)) = self.open.as_ref().filter(|_| has_focus) {
                    self.device.shown(window);
                }
                self.has_focus = (has_focus || self.has_focus.is_some()).then_some(has_focus);
                self.update_sound();
            }
            WindowEvent::DroppedFile(path) => self.app.receive(Delivery::of_path(&path)),
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.update_visibility();
            }
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Some(stroke) = self.device.gamepad_stroke() {
            // Unlike a keyboard, a gamepad is heard by every program at once.
            if self.has_focus != Some(false) {
                self.app.strike(stroke);
            }
        }
    }

    /// With no frame wanted, winit sleeps until the next event.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        inbox::take().into_iter().for_each(|delivery| self.app.receive(delivery));
        self.serve_requests();
        self.update_sound();
        if self.watch.is_active() {
            self.app.wake();
        }
        let Some((window, graphics)) = self.open.as_ref().filter(|_| self.fault.is_none()) else {
            return;
        };
        let next_frame = self.app.next_frame(graphics.now());
        self.device.want_frame(window, next_frame == NextFrame::Now);
        let until_frame = match next_frame {
            NextFrame::Now => return event_loop.set_control_flow(ControlFlow::Wait),
            NextFrame::After(wait) => Some(wait),
            NextFrame::None => None,
        };
        let wait = until_frame.into_iter().chain(self.speaker.patience()).min();
        event_loop.set_control_flow(wait.map_or(ControlFlow::Wait, ControlFlow::wait_duration));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.suspend();
        self.app.gpu_started();
        // The surface must go before the display connection does.
        self.open = None;
    }
}
