//! Phones and browsers have no folder of assets to watch.

use std::path::PathBuf;

pub(super) struct Watch;

impl Watch {
    pub fn new(_paths: &[PathBuf]) -> Self {
        Self
    }

    pub fn is_active(&self) -> bool {
        false
    }

    pub fn has_changed(&mut self) -> bool {
        false
    }
}
