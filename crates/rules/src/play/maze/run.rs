//! One attempt at one level, by one member of the band.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Campaign;
use super::migration::migrate_fingerprint;
use super::saved_run::{RULES_VERSION, SavedRun};
use crate::maze::{Balance, Context, Events, HeroStats, Input, Level, State, step};

/// Help that a player may ask for. A time that is set with any is marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assists {
    pub slower: bool,
    pub more_health: bool,
}

impl Assists {
    /// Of the game's usual speed.
    pub fn percent_of_speed(self) -> u32 {
        if self.slower { 75 } else { 100 }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub level_id: Rc<str>,
    /// Shared with the saves, which are written on another thread.
    pub level: Arc<Level>,
    /// Their place in the band.
    pub member: usize,
    balance: Balance,
    stats: HeroStats,
    state: State,
    previous: State,
    events: Events,
}

impl Run {
    /// `None` if there is no such level. If `member` may not play it, the first who may does.
    pub fn new(campaign: &Campaign, level_id: &str, member: usize) -> Option<Self> {
        let level = Arc::clone(campaign.level(level_id)?);
        let may_play =
            |&index: &usize| campaign.band.get(index).is_some_and(|it| level.admits(&it.id));
        let member = [member].into_iter().chain(0..campaign.band.len()).find(may_play)?;
        let (balance, stats) = (campaign.balance, campaign.band[member].stats);
        let state = State::new(Context { level: &level, balance: &balance, stats });
        let (level_id, previous) = (level_id.into(), state.clone());
        Some(Self {
            level_id,
            level,
            member,
            balance,
            stats,
            state,
            previous,
            events: Events::new(),
        })
    }

    /// On the level that it began on. `earlier` is asked for the map of a save of format 1 or 2,
    /// by the checksum of its text. If there is none, or the state does not fit, it starts again.
    pub fn resume(
        campaign: &Campaign,
        saved: &SavedRun,
        earlier: impl FnOnce(u64) -> Option<Level>,
    ) -> Option<Self> {
        let member = campaign.member(&saved.character);
        let fresh = Self::new(campaign, &saved.level, member.unwrap_or(0));
        let level = match &fresh {
            // It plays the same, and has today's signs and scenery.
            Some(fresh) if fresh.is_on_map(saved.fingerprint) => Some(Arc::clone(&fresh.level)),
            _ => {
                let carried = saved.map.as_deref().cloned();
                carried.or_else(|| earlier(saved.fingerprint)).map(|level| {
                    let name = fresh.as_ref().map_or(&level.name, |it| &it.level.name).clone();
                    Arc::new(Level { name, ..level })
                })
            }
        };
        let resumed = level.map(|level| Self {
            level_id: saved.level.as_str().into(),
            level,
            member: member.or(fresh.as_ref().map(|it| it.member)).unwrap_or(0),
            balance: saved.balance,
            stats: saved.stats,
            state: saved.state.clone(),
            previous: saved.state.clone(),
            events: Events::new(),
        });
        resumed.filter(|run| run.state.validate(run.context()).is_ok()).or(fresh)
    }

    /// Whether its map plays the same as the one that a save of any format knows by `fingerprint`.
    pub fn is_on_map(&self, fingerprint: u64) -> bool {
        // A map from `--assets` was never released, so only its text can match an old save.
        migrate_fingerprint(fingerprint) == self.level.fingerprint
            || fingerprint == self.level.text_checksum
    }

    pub fn saved(&self, campaign: &Campaign) -> SavedRun {
        SavedRun {
            rules_version: RULES_VERSION,
            level: self.level_id.to_string(),
            fingerprint: self.level.fingerprint,
            map: Some(Arc::clone(&self.level)),
            character: campaign.band.get(self.member).map(|it| it.id.clone()).unwrap_or_default(),
            balance: self.balance,
            stats: self.stats,
            state: self.state.clone(),
            inputs: None,
            is_assisted: false,
        }
    }

    /// For one that has yet to begin.
    pub fn assisted(mut self, assists: Assists) -> Self {
        if assists.more_health {
            self.stats.health = (2 * self.stats.health).min(HeroStats::MOST);
            self.state = State::new(self.context());
            self.previous.clone_from(&self.state);
        }
        self
    }

    /// Runs and jumps at that share of the speed, and so goes at most that share as far and as high.
    pub fn with_reach(mut self, percent: u8) -> Self {
        for stat in [&mut self.stats.speed, &mut self.stats.jump] {
            *stat = (u32::from(*stat) * u32::from(percent) / 100) as u16;
        }
        self
    }

    pub fn context(&self) -> Context<'_> {
        Context { level: &self.level, balance: &self.balance, stats: self.stats }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// A tick ago.
    pub fn previous(&self) -> &State {
        &self.previous
    }

    /// Of the latest tick.
    pub fn events(&self) -> &Events {
        &self.events
    }

    pub fn step(&mut self, input: Input) {
        self.previous.clone_from(&self.state);
        let context = Context { level: &self.level, balance: &self.balance, stats: self.stats };
        step(&mut self.state, context, input, &mut self.events);
    }
}
