//! One attempt at one level, by one member of the band.

use std::rc::Rc;

use common::{Invalid, within};
use serde::{Deserialize, Serialize};

use super::Campaign;
use super::migration::migrate_fingerprint;
use crate::maze::{Balance, Context, Events, HeroStats, Input, Level, State, step};

/// Rises when a change would make a saved run play on differently.
const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Run {
    pub level_id: Rc<str>,
    pub level: Rc<Level>,
    /// Their place in the band.
    pub member: usize,
    balance: Balance,
    stats: HeroStats,
    state: State,
    previous: State,
    events: Events,
}

/// It keeps the stats that it began with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    rules_version: u32,
    pub level: String,
    fingerprint: u64,
    character: String,
    balance: Balance,
    #[serde(rename = "figures")]
    stats: HeroStats,
    state: State,
}

impl Run {
    /// `None` if there is no such level. If `member` may not play it, the first who may does.
    pub fn new(campaign: &Campaign, level_id: &str, member: usize) -> Option<Self> {
        let level = Rc::clone(campaign.level(level_id)?);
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

    /// On the map that it began on. If that is no longer to be had, the level starts again.
    /// `earlier` finds a map that an earlier release had, by its fingerprint.
    pub fn resume(
        campaign: &Campaign,
        saved: &SavedRun,
        earlier: impl FnOnce(u64) -> Option<Level>,
    ) -> Option<Self> {
        let fresh =
            Self::new(campaign, &saved.level, campaign.member(&saved.character).unwrap_or(0))?;
        let SavedRun { fingerprint, balance, stats, state, .. } = saved.clone();
        let level = match fresh.is_on_map(fingerprint) {
            true => Some(Rc::clone(&fresh.level)),
            false => earlier(migrate_fingerprint(fingerprint)).map(Rc::new),
        };
        let fits =
            |level: &Rc<Level>| state.validate(Context { level, stats, ..fresh.context() }).is_ok();
        Some(match level.filter(fits) {
            Some(level) => Self { level, balance, stats, previous: state.clone(), state, ..fresh },
            None => fresh,
        })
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
            character: campaign.band.get(self.member).map(|it| it.id.clone()).unwrap_or_default(),
            balance: self.balance,
            stats: self.stats,
            state: self.state.clone(),
        }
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

impl SavedRun {
    pub fn validate(&self) -> Result<(), Invalid> {
        within("rules_version", self.rules_version, 1..=RULES_VERSION)?;
        self.balance.validate().map_err(|fault| fault.under("balance"))?;
        self.stats.validate().map_err(|fault| fault.under("figures"))
    }
}
