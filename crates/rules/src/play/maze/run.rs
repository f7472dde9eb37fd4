//! One attempt at one level, by one member of the band.

use std::rc::Rc;

use common::{Invalid, within};
use serde::{Deserialize, Serialize};

use super::Tour;
use super::migration::migrate_fingerprint;
use crate::maze::{Balance, Events, Figures, Input, Level, Stage, State, step};

/// Rises when a change would make a saved run play on differently.
const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Run {
    pub level_id: Rc<str>,
    pub level: Rc<Level>,
    /// Their place in the band.
    pub member: usize,
    balance: Balance,
    figures: Figures,
    state: State,
    previous: State,
    events: Events,
}

/// It keeps the figures that it began with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    rules_version: u32,
    pub level: String,
    fingerprint: u64,
    character: String,
    balance: Balance,
    figures: Figures,
    state: State,
}

impl Run {
    /// `None` if there is no such level. If `member` may not play it, the first who may does.
    pub fn new(tour: &Tour, level_id: &str, member: usize) -> Option<Self> {
        let level = Rc::clone(tour.level(level_id)?);
        let may_play = |&index: &usize| tour.band.get(index).is_some_and(|it| level.admits(&it.id));
        let member = [member].into_iter().chain(0..tour.band.len()).find(may_play)?;
        let (balance, figures) = (tour.balance, tour.band[member].figures);
        let state = State::new(Stage { level: &level, balance: &balance, figures });
        let (level_id, previous) = (level_id.into(), state.clone());
        Some(Self {
            level_id,
            level,
            member,
            balance,
            figures,
            state,
            previous,
            events: Events::new(),
        })
    }

    /// On the map that it began on. If that is no longer to be had, the level starts again.
    /// `earlier` finds a map that an earlier release had, by its fingerprint.
    pub fn resume(
        tour: &Tour,
        saved: &SavedRun,
        earlier: impl FnOnce(u64) -> Option<Level>,
    ) -> Option<Self> {
        let fresh = Self::new(tour, &saved.level, tour.member(&saved.character).unwrap_or(0))?;
        let SavedRun { fingerprint, balance, figures, state, .. } = saved.clone();
        let level = match fresh.is_on_map(fingerprint) {
            true => Some(Rc::clone(&fresh.level)),
            false => earlier(migrate_fingerprint(fingerprint)).map(Rc::new),
        };
        let fits =
            |level: &Rc<Level>| state.validate(Stage { level, figures, ..fresh.stage() }).is_ok();
        Some(match level.filter(fits) {
            Some(level) => {
                Self { level, balance, figures, previous: state.clone(), state, ..fresh }
            }
            None => fresh,
        })
    }

    /// Whether its map plays the same as the one that a save of any format knows by `fingerprint`.
    pub fn is_on_map(&self, fingerprint: u64) -> bool {
        // A map from `--assets` was never released, so only its text can match an old save.
        migrate_fingerprint(fingerprint) == self.level.fingerprint
            || fingerprint == self.level.text_checksum
    }

    pub fn saved(&self, tour: &Tour) -> SavedRun {
        SavedRun {
            rules_version: RULES_VERSION,
            level: self.level_id.to_string(),
            fingerprint: self.level.fingerprint,
            character: tour.band.get(self.member).map(|it| it.id.clone()).unwrap_or_default(),
            balance: self.balance,
            figures: self.figures,
            state: self.state.clone(),
        }
    }

    /// Runs and jumps at that share of the speed, and so goes at most that share as far and as high.
    pub fn with_reach(mut self, percent: u8) -> Self {
        for figure in [&mut self.figures.speed, &mut self.figures.jump] {
            *figure = (u32::from(*figure) * u32::from(percent) / 100) as u16;
        }
        self
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage { level: &self.level, balance: &self.balance, figures: self.figures }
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
        let stage = Stage { level: &self.level, balance: &self.balance, figures: self.figures };
        step(&mut self.state, stage, input, &mut self.events);
    }
}

impl SavedRun {
    pub fn validate(&self) -> Result<(), Invalid> {
        within("rules_version", self.rules_version, 1..=RULES_VERSION)?;
        self.balance.validate().map_err(|fault| fault.under("balance"))?;
        self.figures.validate().map_err(|fault| fault.under("figures"))
    }
}
