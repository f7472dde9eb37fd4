//! The `game` of a script's `report`.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

/// Already JSON, since each screen has fields of its own.
#[derive(Debug, Serialize)]
pub struct GameReport(Box<RawValue>);

impl GameReport {
    pub fn of(fields: &impl Serialize) -> Option<Self> {
        to_raw_value(fields).inspect_err(|error| tracing::error!("{error}")).ok().map(Self)
    }
}
