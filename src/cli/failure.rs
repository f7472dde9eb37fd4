//! Why a command failed.

use std::io;

use crate::assets::FileError;
use crate::platform::WindowError;
use crate::render::GpuError;
use crate::rules::Invalid;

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
