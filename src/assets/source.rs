//! Chooses between a file on disk and its built-in copy.

use std::path::{Path, PathBuf};

use super::embedded::FILES;
use super::{FileError, TextFile};

/// By default, everything is built in.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// A copy of `assets/`, or of part of it. Shaders come from `shaders/` beside it.
    pub folder: Option<PathBuf>,
    /// Replaces `balance.toml`.
    pub balance: Option<PathBuf>,
}

impl Source {
    pub fn balance(&self) -> Result<TextFile, FileError> {
        self.check_folder()?;
        self.balance.as_deref().map_or_else(|| self.asset("balance.toml"), TextFile::read)
    }

    /// The file at `name` under `assets/`.
    pub fn asset(&self, name: &str) -> Result<TextFile, FileError> {
        self.check_folder()?;
        find(self.folder.as_deref(), "assets", name)
    }

    /// The names of the built-in files in `folder` under `assets/`, as [`asset`](Self::asset) takes them.
    pub fn built_in(folder: &str) -> impl Iterator<Item = &'static str> {
        let names = FILES.iter().filter_map(|(path, _)| path.strip_prefix("assets/"));
        names.filter(move |name| Path::new(name).starts_with(folder))
    }

    /// The file at `name` under `shaders/`.
    pub fn shader(&self, name: &str) -> Result<TextFile, FileError> {
        find(self.shader_folder().as_deref(), "shaders", name)
    }

    /// The files and folders on disk whose changes matter.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [self.folder.clone(), self.shader_folder(), self.balance.clone()].into_iter().flatten()
    }

    fn check_folder(&self) -> Result<(), FileError> {
        match self.folder.as_ref().filter(|folder| !folder.is_dir()) {
            Some(folder) => {
                Err(FileError::whole(folder.display(), "there is no such folder of assets"))
            }
            None => Ok(()),
        }
    }

    fn shader_folder(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.canonicalize().ok()?.with_file_name("shaders"))
    }
}

fn find(folder: Option<&Path>, root: &str, name: &str) -> Result<TextFile, FileError> {
    let on_disk = folder.map(|folder| folder.join(name));
    // A file that cannot be looked for is not missing, and reading it gives the cause.
    if let Some(path) = on_disk.as_ref().filter(|path| path.try_exists().unwrap_or(true)) {
        return TextFile::read(path);
    }
    let path = format!("{root}/{name}");
    match FILES.iter().find(|(embedded, _)| *embedded == path) {
        Some(&(_, text)) => Ok(TextFile::new(path, text)),
        None => Err(match on_disk {
            Some(path) => {
                FileError::whole(path.display(), "there is no such file, here or built in")
            }
            None => FileError::whole(path, "no such file is built in"),
        }),
    }
}
