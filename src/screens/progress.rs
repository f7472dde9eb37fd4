//! What a player has chosen, learnt and won. Its fields are the `progress` file's.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::audio::Volumes;
use crate::play::{Feats, Level, Rung};
use crate::rules::Ticks;
use crate::rules::duel::{Seat, State};
use crate::rules::field::Power;
use crate::save::Format;
use crate::ui::Language;

pub const MOST_REPLAYS: usize = 20;
/// The lead in gems that earns a star.
pub const STAR_MARGIN: u16 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// `None` until the player chooses one.
    pub language: Option<Language>,
    pub settings: Settings,
    /// The tutorial's lessons that have been passed.
    pub lessons: u8,
    /// Whether the tutorial has been finished or skipped.
    pub is_taught: bool,
    /// Those whose card has been shown.
    pub powers_met: BTreeSet<Power>,
    /// The most that one win has earned against each rival of the ladder.
    pub stars: [u8; Rung::COUNT],
    /// The choices for a quick match.
    pub rival: Level,
    pub arena: Option<u8>,
    pub records: BTreeMap<Level, Record>,
    /// Across a network, forfeits included.
    pub online: Record,
    pub feats: Feats,
    /// On the clocks of finished duels.
    pub played: Ticks,
    /// The latest first.
    pub replays: Vec<ReplayEntry>,
}

impl Format for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 2;
}

impl Progress {
    /// The first rival who has not been beaten, or else the last.
    pub fn next_rung(&self) -> Rung {
        Rung::all().find(|rung| self.stars[rung.index()] == 0).unwrap_or(Rung::LAST)
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.iter().copied().map(u32::from).sum()
    }

    /// A finished duel, in which the player had `seat`.
    pub fn count(&mut self, billing: Billing, state: &State, seat: Seat, feats: Feats) {
        let winner = state.outcome.and_then(|outcome| outcome.winner);
        self.records.entry(billing.rival).or_default().count(winner, seat);
        self.feats.add(feats);
        self.played += state.clock;
        if billing.is_ladder {
            let best = &mut self.stars[billing.rival.rung().index()];
            *best = stars_earned(state, seat).map(u8::from).iter().sum::<u8>().max(*best);
        }
    }

    pub fn list_replay(&mut self, number: u8, billing: Billing, state: &State) {
        let (gems, winner) =
            (state.sides.each_ref().map(|side| side.gems), state.outcome.and_then(|it| it.winner));
        self.replays.insert(0, ReplayEntry { number, billing, gems, winner });
        self.replays.truncate(MOST_REPLAYS);
    }
}

/// For winning, for winning by a margin, and for winning without a reset.
pub fn stars_earned(state: &State, seat: Seat) -> [bool; 3] {
    let (own, rival) = (&state.sides[seat], &state.sides[seat.rival()]);
    let has_won = state.outcome.is_some_and(|outcome| outcome.winner == Some(seat));
    [true, own.gems.saturating_sub(rival.gems) >= STAR_MARGIN, own.resets == 0]
        .map(|it| it && has_won)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub volumes: Volumes,
    pub haptics: bool,
    pub left_hand: bool,
    pub reduced_motion: bool,
    pub battery_saver: bool,
}

impl Settings {
    /// Of any that is turned up and down.
    pub const NOTCHES: u8 = 5;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volumes: Volumes { music: 80, effects: 80 },
            haptics: true,
            left_hand: false,
            reduced_motion: false,
            battery_saver: false,
        }
    }
}

/// Finished duels against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    pub fn count(&mut self, winner: Option<Seat>, seat: Seat) {
        let count = match winner {
            Some(winner) if winner == seat => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// Whom a duel is against, where, and what is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Billing {
    pub rival: Level,
    /// Counted from 1.
    #[serde(default = "middle_arena")]
    pub arena: u8,
    #[serde(default)]
    pub is_ladder: bool,
    /// In which case the rival's level means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_person: bool,
}

fn middle_arena() -> u8 {
    Rung::MEDIUM.arena()
}

impl Billing {
    pub fn ladder(rung: Rung) -> Self {
        Self { rival: Level::Ladder(rung), arena: rung.arena(), is_ladder: true, is_person: false }
    }

    pub fn friendly(rival: Level, arena: u8) -> Self {
        Self { rival, arena, is_ladder: false, is_person: false }
    }

    pub fn between_people(arena: u8) -> Self {
        Self { is_person: true, ..Self::friendly(Level::default(), arena) }
    }
}

/// What the list shows of a replay, so that it need not open the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayEntry {
    /// In the file's name.
    pub number: u8,
    #[serde(flatten)]
    pub billing: Billing,
    pub gems: [u16; 2],
    pub winner: Option<Seat>,
}
