//! Phones and browsers have entry points of their own, and no command line.

use glam::UVec2;

use super::host::{WindowError, no_display};
use crate::app::Launch;

pub fn run_window(
    _: Launch,
    _size: Option<UVec2>,
    _text_size: Option<f32>,
) -> Result<(), WindowError> {
    Err(no_display("this is no desktop"))
}
