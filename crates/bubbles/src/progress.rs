//! What a player has chosen, learnt and won. Its fields are the `progress` file's.

use std::collections::{BTreeMap, BTreeSet};

use common::Ticks;
use engine::save::{Format, Saves, merge};
use engine::ui::Language;
use engine::{Date, Preferences, Settings};
use rules::duel::{Seat, State};
use rules::field::Power;
use rules::play::{Level, Rank, Stats};
use serde::{Deserialize, Serialize};

pub const MOST_REPLAYS: usize = 20;
/// Enough for another copy of the app to finish the same duel a long evening later.
const MOST_COUNTED: usize = 64;
/// The lead in gems that earns a star.
pub const STAR_MARGIN: u16 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Where earlier releases kept the preferences. They are carried along, but read only once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    /// The tutorial's lessons that have been passed.
    pub lessons: u8,
    /// Whether the tutorial has been finished or skipped.
    pub is_taught: bool,
    /// Those whose card has been shown.
    pub powers_met: BTreeSet<Power>,
    /// The most that one win has earned against each rival of the ladder.
    pub stars: [u8; Rank::COUNT],
    /// The choices for a quick match.
    pub rival: Level,
    pub arena: Option<u8>,
    pub records: BTreeMap<Level, Record>,
    /// Across a network, forfeits included.
    pub online: Record,
    #[serde(rename = "feats")]
    pub stats: Stats,
    /// On the clocks of finished duels.
    pub played: Ticks,
    /// The latest first.
    pub replays: Vec<ReplayEntry>,
    /// The ids of the latest duels that have a result, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counted_duels: Vec<String>,
}

impl Format for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 4;

    fn attachments(&self) -> Vec<String> {
        self.replays.iter().map(|entry| replay_name(entry.number)).collect()
    }

    fn merge(&mut self, theirs: Self, base: &Self) {
        let Self {
            language,
            settings,
            lessons,
            is_taught,
            powers_met,
            stars,
            rival,
            arena,
            records,
            online,
            stats,
            played,
            replays,
            counted_duels,
        } = theirs;
        merge::either(&mut self.language, language, &base.language);
        merge::either(&mut self.settings, settings, &base.settings);
        self.lessons = self.lessons.max(lessons);
        self.is_taught |= is_taught;
        self.powers_met.extend(powers_met);
        self.stars.iter_mut().zip(stars).for_each(|(own, other)| *own = other.max(*own));
        merge::either(&mut self.rival, rival, &base.rival);
        merge::either(&mut self.arena, arena, &base.arena);
        merge::map(&mut self.records, records, |rival, own, other| {
            own.merge(other, base.records.get(rival).copied().unwrap_or_default());
        });
        self.online.merge(online, base.online);
        self.stats.add(stats.since(base.stats));
        self.played += played - base.played;
        merge::list(&mut self.replays, replays, &base.replays);
        self.replays.truncate(MOST_REPLAYS);
        merge::list(&mut self.counted_duels, counted_duels, &base.counted_duels);
    }
}

impl Progress {
    /// The first rival who has not been beaten, or else the last.
    pub fn next_rank(&self) -> Rank {
        Rank::all().find(|rank| self.stars[rank.index()] == 0).unwrap_or(Rank::LAST)
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.iter().copied().map(u32::from).sum()
    }

    /// False if the duel with this id has a result already.
    pub fn mark_counted(&mut self, id: String) -> bool {
        let is_new = !self.counted_duels.contains(&id);
        self.counted_duels.extend(is_new.then_some(id));
        self.counted_duels.drain(..self.counted_duels.len().saturating_sub(MOST_COUNTED));
        is_new
    }

    /// A finished duel, in which the player had `seat`.
    pub fn count(&mut self, info: DuelInfo, state: &State, seat: Seat, stats: Stats) {
        let winner = state.outcome.and_then(|outcome| outcome.winner);
        self.records.entry(info.rival).or_default().count(winner, seat);
        self.stats.add(stats);
        self.played += state.clock;
        if info.is_ladder {
            let best = &mut self.stars[info.rival.rank().index()];
            *best = stars_earned(state, seat).map(u8::from).iter().sum::<u8>().max(*best);
        }
    }

    /// Gives the entry that has made room for it, if any has.
    pub fn list_replay(
        &mut self,
        number: u8,
        info: DuelInfo,
        state: &State,
        date: Date,
    ) -> Option<ReplayEntry> {
        let (gems, winner) =
            (state.sides.each_ref().map(|side| side.gems), state.outcome.and_then(|it| it.winner));
        self.replays.insert(0, ReplayEntry { number, info, gems, winner, date: Some(date) });
        self.replays.drain(MOST_REPLAYS.min(self.replays.len())..).next()
    }
}

/// For winning, for winning by a margin, and for winning without a reset.
pub fn stars_earned(state: &State, seat: Seat) -> [bool; 3] {
    let (own, rival) = (&state.sides[seat], &state.sides[seat.rival()]);
    let has_won = state.outcome.is_some_and(|outcome| outcome.winner == Some(seat));
    [true, own.gems.saturating_sub(rival.gems) >= STAR_MARGIN, own.resets == 0]
        .map(|it| it && has_won)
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

    fn merge(&mut self, theirs: Self, base: Self) {
        merge::count(&mut self.wins, theirs.wins, base.wins);
        merge::count(&mut self.losses, theirs.losses, base.losses);
        merge::count(&mut self.draws, theirs.draws, base.draws);
    }
}

/// Whom a duel is against, where, and what is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelInfo {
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
    Rank::MEDIUM.arena()
}

impl DuelInfo {
    pub fn ladder(rank: Rank) -> Self {
        Self { rival: Level::Ladder(rank), arena: rank.arena(), is_ladder: true, is_person: false }
    }

    pub fn friendly(rival: Level, arena: u8) -> Self {
        Self { rival, arena, is_ladder: false, is_person: false }
    }

    pub fn between_people(arena: u8) -> Self {
        Self { is_person: true, ..Self::friendly(Level::default(), arena) }
    }
}

pub(crate) fn replay_name(number: u8) -> String {
    format!("replay-{number}.json")
}

/// What the list shows of a replay, so that it need not open the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayEntry {
    /// In the file's name.
    pub number: u8,
    #[serde(flatten)]
    pub info: DuelInfo,
    pub gems: [u16; 2],
    pub winner: Option<Seat>,
    /// On which it ended. `None` if it was recorded by a release that kept no dates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

/// Takes over the preferences that an earlier release kept in this file.
pub(crate) fn inherit_preferences(saves: &mut Saves) {
    let &Progress { language, settings, .. } = saves.get();
    if language.is_none() && settings.is_none() {
        return;
    }
    saves.derive(|own: &mut Preferences| {
        if !own.has_inherited {
            let inherited = Preferences {
                language,
                settings: settings.unwrap_or_default(),
                has_inherited: true,
            };
            own.merge(inherited, &Preferences::default());
        }
    });
}
