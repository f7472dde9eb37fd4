//! For a build without gamepads.

use std::sync::mpsc::Receiver;

use engine::ui::Keystroke;
use winit::event_loop::EventLoopProxy;

pub(super) fn listen(_wake: EventLoopProxy<()>) -> Option<Receiver<Keystroke>> {
    None
}
