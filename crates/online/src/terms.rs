//! What decides a match: the rules, a room's options, and the inputs.

use common::Checksum;
use rules::duel::{self, Balance, Input, Seat, Setup, Twist, TwistBook};
use rules::field::Aim;
use rules::play::{Duel, Scenario};
use serde::{Deserialize, Serialize};

use crate::RoomCode;

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub balance: Balance,
    pub twists: TwistBook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Counted from 1.
    pub arena: u8,
    /// Its place among the twists that treat both sides alike.
    pub twist: Option<u8>,
}

impl Rulebook {
    /// Two ends may play only if theirs are the same.
    pub fn fingerprint(&self) -> u64 {
        // As text, since a figure that changes nothing is left out, and only its name tells the rest apart.
        let twists = serde_json::to_string(&Vec::from_iter(self.twists.even())).unwrap_or_default();
        let all = bincode::serialize(&(duel::VERSION, &self.balance, twists));
        Checksum::of_bytes(&all.unwrap_or_default()).0
    }

    pub fn usual_options(&self) -> Options {
        Options { arena: self.balance.rows.reference_arena, twist: None }
    }

    pub fn options(&self, arena: u8, twist: Option<Twist>) -> Options {
        let place = self.twists.even().position(|&it| Some(it) == twist);
        Options { arena, twist: place.map(|it| it as u8) }
    }

    /// The nearest that there is.
    pub fn arena(&self, options: Options) -> u8 {
        options.arena.clamp(1, self.balance.rows.intervals.len() as u8)
    }

    /// Any options make a match.
    pub fn start(&self, options: Options, seed: u64) -> Duel {
        let twist = options.twist.and_then(|place| self.twists.even().nth(place.into()));
        let (arena, twists) = (Some(self.arena(options)), twist.into_iter().copied().collect());
        let setup = Setup { arena, twists, ..Setup::normal(seed) };
        Duel::new(&Scenario::new(setup, [None; 2]), &self.balance)
    }
}

/// The room is part of it, so that nobody can ask about a match without its room being asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId {
    pub room: RoomCode,
    pub nonce: u32,
}

/// A player's way back. It is no secret, and works only with their own secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: MatchId,
    pub seat: Seat,
}

/// Four times the aim, plus 1 for a shot and 2 for a swap. Any two bytes are a legal input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedInput([u8; 2]);

impl From<Input> for PackedInput {
    fn from(Input { aim, swap, fire }: Input) -> Self {
        let aim = aim.0.clamp(0, Aim::degrees(180).0) as u16;
        Self((aim << 2 | u16::from(swap) << 1 | u16::from(fire)).to_le_bytes())
    }
}

impl From<PackedInput> for Input {
    fn from(PackedInput(bytes): PackedInput) -> Self {
        let bits = u16::from_le_bytes(bytes);
        Self { aim: Aim((bits >> 2) as i16), swap: bits & 2 != 0, fire: bits & 1 != 0 }
    }
}
