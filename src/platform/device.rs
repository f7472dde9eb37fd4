//! What differs from one kind of device to the next. A call that fails is logged, and the game goes on.
//! Whatever a device has to tell the app, it posts to the [`inbox`](super::inbox).

use std::sync::Arc;

use engine::render::{Api, OwnFramebuffer};
use engine::ui::{Export, Haptic, Insets, Keystroke, Outline};
use glam::UVec2;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

pub(super) trait Device {
    /// Android destroys the window of a suspended app. On iOS a new surface would leak a layer.
    const LOSES_WINDOW: bool = false;
    /// Whether [`fail`](Self::fail) opens a dialog, which the app must stay for.
    const WAITS_ON_FAILURE: bool = false;
    const OWN_FRAMEBUFFER: Option<OwnFramebuffer> = None;

    /// Whether the system stretches a smaller surface over the window, which saves a render pass.
    fn stretches(_api: Api) -> bool {
        false
    }

    /// The loop is about to run.
    fn starting(&mut self, _event_loop: &EventLoop<()>) {}

    /// The next that is waiting. A device wakes the loop with a user event when it has any.
    fn gamepad_stroke(&mut self) -> Option<Keystroke> {
        None
    }

    fn window_attributes(&self, _event_loop: &ActiveEventLoop) -> WindowAttributes {
        Window::default_attributes()
    }

    /// The window has been made.
    fn opened(&mut self, _event_loop: &ActiveEventLoop, _window: &Arc<Window>) {}

    /// After that, and whenever it has come back to the front.
    fn shown(&mut self, _window: &Window) {}

    /// Sees each of the window's events before the app does.
    fn observe(&mut self, _window: &Window, _event: &WindowEvent) {}

    /// For every turn of the event loop.
    fn want_frame(&mut self, window: &Window, is_wanted: bool) {
        if is_wanted {
            window.request_redraw();
        }
    }

    /// For a display that must be asked to refresh this often. It is called again for a new window.
    fn set_frame_rate(&mut self, _hertz: f32) {}

    /// All that is drawn on, in pixels, and how much of each edge may be covered.
    /// It is asked on every frame, because a platform may drop a resize while the app is hidden.
    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        (pixels(window.inner_size()), Insets::default())
    }

    /// Of text, as the player has set it for the whole system. The usual is 1.
    fn text_size(&self) -> f32;

    /// Hands a screen to the screen reader.
    fn show_outline(&mut self, outline: &Outline, pixels_per_dp: f32);

    fn share_text(&mut self, text: String);

    fn share_file(&mut self, file: Export);

    fn paste(&mut self);

    fn pick_file(&mut self);

    fn reach_local_network(&mut self) {}

    fn reach_internet(&mut self) {}

    fn haptic(&mut self, _haptic: Haptic) {}

    fn keep_awake(&mut self, _awake: bool) {}

    fn leave(&mut self) {}

    /// The app cannot go on. `cause` is for the log, and `message` for the player.
    fn fail(&mut self, _cause: &str, _message: &str) {}
}

pub(super) fn pixels(size: PhysicalSize<u32>) -> UVec2 {
    UVec2::new(size.width, size.height)
}
