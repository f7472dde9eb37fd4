//! What the app asks of the device that it runs on.

use serde::Serialize;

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
