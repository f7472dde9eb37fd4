//! What the app asks of the device that it runs on.

use serde::Serialize;

use crate::render::Api;

/// From weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Haptic {
    Light,
    Medium,
    Heavy,
}

/// Since the host last asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Requests {
    /// The strongest, if there were several.
    pub haptic: Option<Haptic>,
    /// Back was pressed on the first screen: return to wherever the player came from.
    pub leave: bool,
    /// Holds until it is asked otherwise.
    pub keep_awake: bool,
}

/// A service of the device. Its answer, if it has one, reaches the app some time later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    ShareText(String),
    ShareFile(Export),
    Paste,
    PickFile,
    /// A socket may be opened soon, for which a phone must first ask leave or choose a network.
    ReachLocalNetwork,
    /// Undoes that choice of network.
    ReachInternet,
    UseGraphics(Api),
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub name: String,
    pub text: String,
}

/// What came of sharing a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// Under this name or path.
    Saved(String),
    /// The system took it from there, and has told the player itself.
    HandedOver,
    Cancelled,
    Failed,
}
