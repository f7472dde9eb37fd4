//! Why a command failed.

use std::io;

use common::{FileError, Invalid};
use engine::render::GpuError;

use crate::platform::WindowError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error("--{0}")]
    Flag(Invalid),
    #[error("{0}: {1}")]
    Network(String, String),
    #[error("standard output: {0}")]
    Output(#[from] io::Error),
}
