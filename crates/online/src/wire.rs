//! Messages as bytes: one to each binary WebSocket message, in bincode with varints.

use std::cmp::Ordering;

use bincode::Options;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Refusal, Request};

/// Rises with any change to a message, or to how the shipped rules play. So of two ends that differ,
/// the one with the lower number must update.
pub const VERSION: u32 = 1;
/// Of one message. The largest are a long game of Endless, and all the inputs of a match.
pub const MOST_BYTES: usize = 128 << 10;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::options().serialize(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::options().deserialize(bytes).ok()
}

/// Every release's greeting starts with a zero and its version, whatever follows.
pub fn decode_request(bytes: &[u8]) -> Result<Request, Refusal> {
    if let Ok((0u32, version)) = bincode::options().allow_trailing_bytes().deserialize(bytes) {
        match VERSION.cmp(&version) {
            Ordering::Greater => return Err(Refusal::UpdateGame),
            Ordering::Less => return Err(Refusal::UpdateServer),
            Ordering::Equal => {}
        }
    }
    decode(bytes).ok_or(Refusal::Junk)
}
