//! Chooses between a file on disk and its built-in copy.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use common::{Assets, FileError, TextFile};

#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The files that are part of the binary, each by its path in the project.
    pub built_in: &'static [(&'static str, &'static str)],
    /// A copy of `assets/`, or of part of it. Shaders come from `shaders/` beside it.
    pub folder: Option<PathBuf>,
    /// Files that the command line has named, by the name of the flag.
    pub named: BTreeMap<&'static str, PathBuf>,
}

impl Assets for Source {
    fn asset(&self, name: &str) -> Result<TextFile, FileError> {
        self.check_folder()?;
        self.find(self.folder.as_deref(), "assets", name)
    }
}

impl Source {
    /// Reads a checkout of the project, for the tests of a crate that embeds nothing.
    #[cfg(any(test, feature = "testing"))]
    pub fn checkout() -> Self {
        // Cargo runs a crate's tests in that crate's folder.
        let folder =
            ["assets", "../../assets"].into_iter().map(PathBuf::from).find(|it| it.is_dir());
        Self { folder, ..Self::default() }
    }

    /// With the file that `flag` has named, if it has.
    pub fn naming(mut self, flag: &'static str, path: Option<PathBuf>) -> Self {
        self.named.extend(path.map(|path| (flag, path)));
        self
    }

    /// Whether there is an asset at `name`, on disk or built in.
    pub fn has(&self, name: &str) -> bool {
        self.folder.iter().any(|folder| folder.join(name).exists())
            || self.text_of(&format!("assets/{name}")).is_some()
    }

    /// The file that `flag` has named, or else the asset at `name`.
    pub fn named_or(&self, flag: &str, name: &str) -> Result<TextFile, FileError> {
        self.check_folder()?;
        self.named.get(flag).map_or_else(|| self.asset(name), |path| TextFile::read(path))
    }

    /// The file at `name` under `shaders/`.
    pub fn shader(&self, name: &str) -> Result<TextFile, FileError> {
        self.find(self.shader_folder().as_deref(), "shaders", name)
    }

    /// The built-in file at `path` in the project, whatever is on disk.
    pub fn shipped(&self, path: &str) -> Result<TextFile, FileError> {
        let text =
            self.text_of(path).ok_or_else(|| FileError::whole(path, "no such file is built in"))?;
        Ok(TextFile::new(path, text))
    }

    fn text_of(&self, path: &str) -> Option<&'static str> {
        self.built_in.iter().find(|(embedded, _)| *embedded == path).map(|&(_, text)| text)
    }

    /// The files and folders on disk whose changes matter.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.folder
            .clone()
            .into_iter()
            .chain(self.shader_folder())
            .chain(self.named.values().cloned())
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

    fn find(&self, folder: Option<&Path>, root: &str, name: &str) -> Result<TextFile, FileError> {
        let built_in = || self.shipped(&format!("{root}/{name}"));
        match folder.map(|folder| folder.join(name)) {
            // A file that cannot be looked for is not missing, and reading it gives the cause.
            Some(path) if path.try_exists().unwrap_or(true) => TextFile::read(&path),
            Some(path) => built_in().map_err(|_| {
                FileError::whole(path.display(), "there is no such file, here or built in")
            }),
            None => built_in(),
        }
    }
}
