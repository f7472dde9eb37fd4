//! The files that the app loads as it starts.

use std::rc::Rc;

use super::Launch;
use crate::assets::{FileError, TextFile, load_lore, parse_balance};
use crate::audio::Scores;
use crate::play::Scenario;
use crate::play::maze::Tour;
use crate::play::puzzle::Pack;
use crate::render::{Canvas, Shaders};
use crate::rules::chess::Lore;
use crate::rules::duel::Balance;
use crate::screens::maze;
use crate::ui::{Art, Language, Words};

/// Loaded as a whole or not at all, so that a bad file never leaves the app half changed.
pub(super) struct Content {
    pub balance: Balance,
    pub lore: Lore,
    pub tour: Tour,
    pub packs: Vec<Rc<Pack>>,
    pub scenario: Option<Scenario>,
    pub words: Words,
    pub canvas: Canvas,
    pub shaders: Shaders,
    pub scores: Scores,
}

impl Content {
    pub fn load(launch: &Launch, language: Language) -> Result<Self, FileError> {
        let balance = parse_balance(&launch.source.balance()?)?;
        let scenario =
            launch.scenario.as_ref().map(|path| Scenario::parse(&TextFile::read(path)?, &balance));
        let tour = Tour::load(&launch.source, launch.map.as_deref())?;
        let packs = Pack::load_shipped(&launch.source)?;
        launch.check_names(&tour, &packs)?;
        Ok(Self {
            balance,
            packs: packs.into_iter().map(Rc::new).collect(),
            lore: load_lore(&launch.source)?,
            scenario: scenario.transpose()?,
            words: Words::load(&launch.source, language)?,
            canvas: Art::load_canvas(&launch.source, &maze::drawings(&tour))?,
            shaders: Shaders::load(&launch.source)?,
            scores: Scores::load(&launch.source)?,
            tour,
        })
    }
}
