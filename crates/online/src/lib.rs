//! What the game and its server say to each other, and the game's end of that. It has no window and
//! reads no clock. docs/online.md describes the protocol.

mod address;
pub mod client;
mod code;
mod message;
mod name;
mod profile;
mod refusal;
mod score;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;
mod wire;

pub use address::{Invitation, ServerUrl};
pub use code::{Code, MoveCode, RoomCode};
pub use message::{
    ALLOWANCE, Act, Answer, COUNTDOWN, Emote, Entry, Presence, Question, Reply, Request, Standing,
    Start, WINDOW,
};
pub use name::Name;
pub use profile::{Profile, Rating, Secret};
pub use refusal::Refusal;
pub use score::{Board, Page, Row, Score};
pub use terms::{MatchId, Options, PackedInput, Rulebook, Ticket};
pub use verdict::{Ending, Verdict};
pub use wire::{MOST_BYTES, VERSION, decode, decode_request, encode};
