//! A text file in memory, and the error that points into one.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::Invalid;

/// The largest file that is read, but for a set of levels.
pub const MOST_BYTES: u64 = 1 << 20;

/// Where the text files under `assets/` come from. The rules read through it, and open nothing themselves.
pub trait Assets {
    fn asset(&self, name: &str) -> Result<TextFile, FileError>;
}

/// Shown as `file: place: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    file: String,
    fault: Invalid,
}

impl FileError {
    pub fn new(file: impl Display, fault: Invalid) -> Self {
        Self { file: file.to_string(), fault }
    }

    /// A fault of the file as a whole.
    pub fn whole(file: impl Display, cause: impl Display) -> Self {
        Self::new(file, Invalid::new("", cause))
    }
}

impl Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault.place.as_str() {
            "" => write!(formatter, "{}: {}", self.file, self.fault.cause),
            _ => write!(formatter, "{}: {}", self.file, self.fault),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    pub name: String,
    text: Cow<'static, str>,
}

impl TextFile {
    pub fn new(name: impl Display, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.to_string(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_up_to(path, MOST_BYTES >> 20)
    }

    pub fn read_up_to(path: &Path, megabytes: u64) -> Result<Self, FileError> {
        Self::read_from(path.display(), File::open(path), megabytes)
    }

    pub fn read_from(
        name: impl Display,
        opened: io::Result<impl Read>,
        megabytes: u64,
    ) -> Result<Self, FileError> {
        let (most_bytes, mut bytes) = (megabytes << 20, Vec::new());
        opened
            .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
            .map_err(|error| FileError::whole(&name, format_args!("cannot be read: {error}")))?;
        if bytes.len() as u64 > most_bytes {
            return Err(FileError::whole(
                name,
                format_args!("the file is too large; the limit is {megabytes} MB"),
            ));
        }
        Self::from_bytes(name, bytes)
    }

    pub fn from_bytes(name: impl Display, bytes: Vec<u8>) -> Result<Self, FileError> {
        let text = String::from_utf8(bytes).map_err(|error| {
            let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
            FileError::whole(
                &name,
                format_args!("not UTF-8 text, at line {line}; save it as UTF-8"),
            )
        })?;
        Ok(Self::new(name, text))
    }

    /// The content, without a byte-order mark.
    pub fn text(&self) -> &str {
        self.text.trim_start_matches('\u{feff}')
    }

    pub fn error(&self, fault: Invalid) -> FileError {
        FileError::new(&self.name, fault)
    }

    /// A fault at a byte `offset` into [`text`](Self::text).
    pub fn error_at(&self, offset: usize, cause: impl Display) -> FileError {
        let line = line_at(self.text().as_bytes(), offset);
        self.error(Invalid::new(format_args!("line {line}"), cause))
    }

    pub fn parse_json<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let mut reader = serde_json::Deserializer::from_str(self.text());
        let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            self.error(Invalid::new(key_path(&error), plainly(&error.inner().to_string())))
        })?;
        reader.end().map_err(|error| FileError::whole(&self.name, error))?;
        Ok(value)
    }

    /// Each type's code is compiled again for each format that it is read from, and TOML's is the
    /// largest. Android and browsers have only the built-in files, whose faults need no line, and read them
    /// by way of JSON.
    pub fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        if cfg!(feature = "small-download") {
            self.toml_as_json()?.parse_json()
        } else {
            self.toml()
        }
    }

    fn toml_as_json(&self) -> Result<Self, FileError> {
        let tree: serde_json::Value = toml::from_str(self.text())
            .map_err(|error| FileError::whole(&self.name, error.message()))?;
        Ok(Self::new(&self.name, tree.to_string()))
    }

    fn toml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let locate = |error: &toml::de::Error, key: String| {
            let cause = if key.is_empty() { key } else { key + ": " } + &plainly(error.message());
            self.error_at(error.span().map_or(0, |span| span.start), cause)
        };
        let reader = toml::Deserializer::parse(self.text())
            .map_err(|error| locate(&error, String::new()))?;
        serde_path_to_error::deserialize(reader)
            .map_err(|error| locate(error.inner(), key_path(&error)))
    }
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Empty at the top level, where the library writes a lone dot or question mark.
fn key_path<E>(error: &serde_path_to_error::Error<E>) -> String {
    error.path().to_string().trim_end_matches(['.', '?']).into()
}

/// Names serde's number types as a person would.
fn plainly(message: &str) -> String {
    let whole = |most: u64| format!("expected a whole number from 0 to {most}");
    let names = [
        ("expected u8", whole(u8::MAX.into())),
        ("expected u16", whole(u16::MAX.into())),
        ("expected u32", "expected a whole number that is not negative or huge".into()),
        ("expected u64", whole(u64::MAX)),
        ("expected f64", "expected a number".into()),
    ];
    names.iter().fold(message.into(), |message, (name, plain)| message.replace(name, plain))
}
