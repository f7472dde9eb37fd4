//! What is sent, and the envelope that it is sent in.

use std::net::SocketAddr;

use common::Checksum;
use serde::{Deserialize, Serialize};

use super::{Status, Wire};

const MAGIC: [u8; 4] = *b"RPRV";
/// Rises with any change to [`Body`], or to what ggrs puts on the wire.
pub(super) const PROTOCOL: u16 = 3;
/// In bytes. The largest that is sent is under 300.
const LARGEST: usize = 512;
/// So that a flood cannot hold a frame up.
const MOST_A_TICK: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Body {
    /// `rules` is a fingerprint of all that decides how a match plays.
    Hello {
        rules: u64,
        pin: Option<u8>,
    },
    Welcome(Terms),
    Refused(Refusal),
    /// A message of ggrs's, for one match of this meeting, counted from 0.
    Rollback {
        round: u32,
        message: Vec<u8>,
    },
    /// `serial` counts the sender's statuses, from 1.
    Status {
        serial: u64,
        status: Status,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub seed: u64,
    pub arena: u8,
    /// Its place in a list that the fingerprint of the rules covers.
    pub twist: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Rules,
    Pin,
    Taken,
}

pub(super) struct Packet {
    pub from: SocketAddr,
    /// The guest chooses it, and both ends send it from then on.
    pub token: u64,
    /// `None` if it is of another protocol.
    pub body: Option<Body>,
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    Checksum::of_bytes(bytes).0.to_le_bytes()
}

/// The envelope never changes, so that any release can tell another from noise.
pub(super) fn seal(protocol: u16, token: u64, content: &[u8]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &protocol.to_le_bytes(), &token.to_le_bytes(), content].concat();
    bytes.extend(checksum(&bytes));
    bytes
}

pub(super) fn send(wire: &dyn Wire, to: SocketAddr, token: u64, body: &Body) {
    if let Ok(content) = bincode::serialize(body) {
        wire.send(&seal(PROTOCOL, token, &content), to);
    }
}

fn open(bytes: &[u8], from: SocketAddr) -> Option<Packet> {
    let (sealed, sum) = bytes.split_last_chunk()?;
    let (protocol, rest) =
        sealed.strip_prefix(&MAGIC).filter(|_| checksum(sealed) == *sum)?.split_first_chunk()?;
    let (token, content) = rest.split_first_chunk()?;
    let is_ours = u16::from_le_bytes(*protocol) == PROTOCOL;
    let body = if is_ours { Some(bincode::deserialize(content).ok()?) } else { None };
    Some(Packet { from, token: u64::from_le_bytes(*token), body })
}

/// Those that have come whole.
pub(super) fn arrivals(wire: &dyn Wire) -> impl Iterator<Item = Packet> {
    let mut buffer = [0; LARGEST];
    let datagrams = std::iter::from_fn(move || {
        wire.receive(&mut buffer).map(|(length, from)| open(&buffer[..length], from))
    });
    datagrams.take(MOST_A_TICK).flatten()
}
