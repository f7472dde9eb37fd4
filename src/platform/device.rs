//! What differs from one kind of device to the next. A call that fails does nothing.

use engine::render::Api;
use engine::ui::{Haptic, Insets, Keystroke};
use glam::UVec2;
use winit::dpi::PhysicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

pub(super) trait Device {
    /// Android destroys the window of a suspended app. On iOS a new surface would leak a layer.
    const LOSES_WINDOW: bool = false;
    /// Whether the event loop must be kept running while frames are wanted. On iOS a requested
    /// redraw does not wake it; on Android it would spin while paused.
    const NEEDS_POLLING: bool = false;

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

    /// The window has been made, or has come back to the front.
    fn shown(&mut self, _window: &Window) {}

    /// All that is drawn on, in pixels, and how much of each edge may be covered.
    /// It is asked on every frame, because a platform may drop a resize while the app is hidden.
    fn surface(&mut self, window: &Window) -> (UVec2, Insets) {
        (pixels(window.inner_size()), Insets::default())
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    fn keep_awake(&mut self, _awake: bool) {}

    fn leave(&mut self) {}

    /// The app cannot go on. `message` is for the player.
    fn fail(&mut self, _message: &str) {}
}

pub(super) fn pixels(size: PhysicalSize<u32>) -> UVec2 {
    UVec2::new(size.width, size.height)
}
