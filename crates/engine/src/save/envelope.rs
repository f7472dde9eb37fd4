//! The wrapping of every save. Its checksummed fields never change, so that any release can tell what a file is.

use common::{Checksum, Invalid};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One kind of save. Each has its own files and its own version.
pub trait Format:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    const NAME: &str;
    /// Rises whenever an older release could misread the data.
    const VERSION: u32;

    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }

    /// Adds what `theirs` has gained since `base`, the last save that the two had in common.
    /// Where both changed a thing and only one can stand, `self` does: it is the later play.
    fn merge(&mut self, theirs: Self, base: &Self);

    /// The names of the other files that this data lists.
    fn attachments(&self) -> Vec<String> {
        Vec::new()
    }

    /// The name of a format whose changes must be on disk before this data is.
    fn waits_for(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    checksum: String,
    #[serde(flatten)]
    content: Content,
    /// Copies of the saves that a merge with a missed file will start from, since their own files
    /// may be lost by then. Each has its own checksum.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bases: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct Content {
    format: String,
    version: u32,
    /// Counts saves.
    sequence: u64,
    /// The [`fingerprint`] of each damaged file that the player has been told about, and the name
    /// of each file whose contents this save lacks.
    reported: Vec<String>,
    data: Value,
}

impl Sealed {
    fn new<T: Format>(data: &T, sequence: u64, reported: Vec<String>) -> serde_json::Result<Self> {
        let (format, data) = (T::NAME.into(), serde_json::to_value(data)?);
        let content = Content { format, version: T::VERSION, sequence, reported, data };
        Ok(Self { checksum: content.checksum()?, content, bases: Vec::new() })
    }
}

impl Content {
    /// Over compact JSON with sorted keys, so that white space and line endings do not matter.
    fn checksum(&self) -> serde_json::Result<String> {
        serde_json::to_vec(self).map(|json| fingerprint(&json))
    }
}

/// FNV-1a, 64 bits.
pub fn fingerprint(bytes: &[u8]) -> String {
    Checksum::of_bytes(bytes).to_string()
}

pub(super) struct Opened<T> {
    pub checksum: String,
    pub sequence: u64,
    pub reported: Vec<String>,
    pub data: T,
    pub bases: Vec<Self>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("damaged, and left as it is: {0}")]
    Damaged(String),
    #[error("cannot be read, and is left as it is: {0}")]
    Inaccessible(String),
    #[error("written by a newer release (version {0} of its format), and left as it is")]
    Newer(u32),
}

/// Gives the checksum and the text of the file.
pub(super) fn seal<T: Format>(
    data: &T,
    sequence: u64,
    reported: Vec<String>,
    bases: &[&Opened<T>],
) -> serde_json::Result<(String, String)> {
    let copy = |base: &&Opened<T>| {
        serde_json::to_value(Sealed::new(&base.data, base.sequence, base.reported.clone())?)
    };
    let bases = bases.iter().map(copy).collect::<Result<_, _>>()?;
    let sealed = Sealed { bases, ..Sealed::new(data, sequence, reported)? };
    let text = serde_json::to_string(&sealed)? + "\n";
    Ok((sealed.checksum, text))
}

/// With no history, as a backup holds it.
pub(super) fn seal_alone<T: Format>(data: &T) -> serde_json::Result<Value> {
    serde_json::to_value(Sealed::new(data, 0, Vec::new())?)
}

pub(super) fn open_alone<T: Format>(sealed: Value) -> Result<T, Unreadable> {
    unseal(serde_json::from_value(sealed)).map(|opened| opened.data)
}

pub(super) fn open<T: Format>(bytes: &[u8]) -> Result<Opened<T>, Unreadable> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    unseal(serde_json::from_slice(json))
}

fn unseal<T: Format>(sealed: serde_json::Result<Sealed>) -> Result<Opened<T>, Unreadable> {
    let damaged = |cause: &dyn ToString| Unreadable::Damaged(cause.to_string());
    let Sealed { checksum, content, bases } = sealed.map_err(|it| damaged(&it))?;
    if content.checksum().ok().as_ref() != Some(&checksum) {
        return Err(damaged(&"its checksum does not match"));
    }
    let Content { format, version, sequence, reported, data } = content;
    if format != T::NAME {
        return Err(damaged(&format!("it holds {format:?}, not {:?}", T::NAME)));
    }
    if version > T::VERSION {
        return Err(Unreadable::Newer(version));
    }
    let data: T = typed(data).map_err(|it| damaged(&it))?;
    data.validate().map_err(|it| damaged(&it))?;
    let bases = bases.into_iter().flat_map(|base| unseal(serde_json::from_value(base))).collect();
    Ok(Opened { checksum, sequence, reported, data, bases })
}

/// A small build goes by way of text, so that a saved duel and a replay's file are read by the same code.
fn typed<T: Format>(data: Value) -> Result<T, serde_path_to_error::Error<serde_json::Error>> {
    if cfg!(feature = "small-download") {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&data.to_string()))
    } else {
        serde_path_to_error::deserialize(data)
    }
}
