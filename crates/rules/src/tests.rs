//! The project's own assets, for tests.

use std::path::Path;

use common::{Assets, FileError, TextFile};

pub struct Checkout;

impl Assets for Checkout {
    fn asset(&self, name: &str) -> Result<TextFile, FileError> {
        TextFile::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(name))
    }
}
