//! Looks a message over before ggrs sees it. ggrs trusts its peer: it panics on a run length that is
//! cut short or on inputs out of turn, and allocates whatever length is declared.

use serde::{Deserialize, Serialize};

/// Of one player's input for one frame.
pub const INPUT_BYTES: usize = 3;
/// Each input is sent after its length.
const RECORD_BYTES: usize = 2 + INPUT_BYTES;
/// In frames from our own. An honest peer is never this far off, and ggrs has room for 128.
const FURTHEST: i32 = 64;
const LONGEST_PING_MS: u128 = 60_000;

/// Where our own session stands.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub frame: i32,
    /// Whether any input of the peer's has been taken.
    pub has_begun: bool,
}

/// ggrs's messages, whose own fields are private, after the two bytes that name their sender.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Content {
    SyncRequest(u32),
    SyncReply(u32),
    /// `statuses` says of each player whether they have dropped out, and their last frame.
    Input {
        statuses: Vec<(bool, i32)>,
        is_leaving: bool,
        start: i32,
        acknowledged: i32,
        runs: Vec<u8>,
    },
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, i32),
    KeepAlive,
}

impl Content {
    pub fn of(message: &[u8]) -> Option<Self> {
        bincode::deserialize(message).ok().map(|(_sender, content): (u16, Self)| content)
    }

    pub fn is_safe(&self, Bounds { frame, has_begun }: Bounds) -> bool {
        match *self {
            Self::Input { ref statuses, is_leaving, start, acknowledged, ref runs } => {
                let is_in_turn = |count: i32| {
                    (0..=frame + FURTHEST - count).contains(&start) && (has_begun || start == 0)
                };
                matches!(statuses[..], [(false, _), (false, _)])
                    && !is_leaving
                    && acknowledged <= frame
                    && count_inputs(runs).is_some_and(is_in_turn)
            }
            Self::InputAck(acknowledged) => acknowledged <= frame,
            Self::QualityReply(sent_ms) => web_time::UNIX_EPOCH
                .elapsed()
                .is_ok_and(|now| now.as_millis().abs_diff(sent_ms) < LONGEST_PING_MS),
            Self::ChecksumReport(_, at) => (frame - FURTHEST..frame + FURTHEST).contains(&at),
            Self::SyncRequest(_)
            | Self::SyncReply(_)
            | Self::QualityReport(..)
            | Self::KeepAlive => true,
        }
    }
}

/// `None` unless the runs spell whole inputs, and not too many. Each run begins with a varint. If that
/// is odd, it stands for a quarter as many bytes of all zeros or all ones; if even, half as many follow.
fn count_inputs(mut runs: &[u8]) -> Option<i32> {
    let mut bytes = Vec::new();
    while !runs.is_empty() {
        let (header, rest) = match *runs {
            [low @ ..0x80, ref rest @ ..] => (usize::from(low), rest),
            [low, high @ ..0x80, ref rest @ ..] => {
                (usize::from(low & 0x7F) | usize::from(high) << 7, rest)
            }
            _ => return None,
        };
        let (literal, rest) =
            rest.split_at_checked(if header % 2 == 0 { header / 2 } else { 0 })?;
        bytes.extend(literal);
        bytes.resize(
            bytes.len() + header % 2 * (header / 4),
            if header & 2 == 0 { 0 } else { 0xFF },
        );
        runs = Some(rest).filter(|_| bytes.len() <= FURTHEST as usize * RECORD_BYTES)?;
    }
    let (records, leftover) = bytes.as_chunks::<RECORD_BYTES>();
    let are_whole =
        leftover.is_empty() && records.iter().all(|it| it.starts_with(&[INPUT_BYTES as u8, 0]));
    are_whole.then_some(records.len() as i32)
}
