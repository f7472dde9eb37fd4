//! Only a desktop build listens for gamepads.

use std::sync::mpsc::Receiver;

use winit::event_loop::EventLoopProxy;

use crate::ui::Keystroke;

pub(super) fn listen(_wake: EventLoopProxy<()>) -> Option<Receiver<Keystroke>> {
    None
}
