//! How the app is to start, and the files that it loads for that.

use std::path::PathBuf;
use std::rc::Rc;

use crate::assets::{FileError, Source, TextFile, parse_balance};
use crate::play::Scenario;
use crate::render::{Canvas, Shaders};
use crate::rules::duel::Balance;
use crate::save::{Memory, Storage};
use crate::ui::{Art, Language, Words};

#[derive(Clone, Debug)]
pub struct Launch {
    pub source: Source,
    pub storage: Rc<dyn Storage>,
    pub scenario: Option<ScenarioSource>,
    /// By default the title, or the duel if there is a scenario.
    pub screen: Option<FirstScreen>,
    /// Overrides the saved language, which overrides the usual one.
    pub language: Option<Language>,
    pub usual_language: Language,
    pub seed: u64,
}

/// The same every time, and nothing is kept.
impl Default for Launch {
    fn default() -> Self {
        Self {
            source: Source::default(),
            storage: Rc::new(Memory::default()),
            scenario: None,
            screen: None,
            language: None,
            usual_language: Language::English,
            seed: 0,
        }
    }
}

#[derive(Clone, Debug)]
pub enum ScenarioSource {
    /// Read again on every reload.
    Disk(PathBuf),
    Memory(TextFile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FirstScreen {
    Title,
    Duel,
    Pause,
    Result,
    Help,
}

impl Launch {
    /// The files and folders on disk that the app is loaded from.
    pub fn paths(&self) -> Vec<PathBuf> {
        let scenario = match &self.scenario {
            Some(ScenarioSource::Disk(path)) => Some(path.clone()),
            Some(ScenarioSource::Memory(_)) | None => None,
        };
        self.source.paths().chain(scenario).collect()
    }

    pub(super) fn first_screen(&self) -> FirstScreen {
        let usual = if self.scenario.is_some() { FirstScreen::Duel } else { FirstScreen::Title };
        self.screen.unwrap_or(usual)
    }
}

/// Loaded as a whole or not at all, so that a bad file never leaves the app half changed.
pub(super) struct Content {
    pub balance: Balance,
    pub scenario: Option<Scenario>,
    pub words: Words,
    pub canvas: Canvas,
    pub shaders: Shaders,
}

impl Content {
    pub fn load(launch: &Launch, language: Language) -> Result<Self, FileError> {
        let balance = parse_balance(&launch.source.balance()?)?;
        let scenario = launch.scenario.as_ref().map(|source| match source {
            ScenarioSource::Disk(path) => Scenario::parse(&TextFile::read(path)?, &balance),
            ScenarioSource::Memory(file) => Scenario::parse(file, &balance),
        });
        Ok(Self {
            balance,
            scenario: scenario.transpose()?,
            words: Words::load(&launch.source, language)?,
            canvas: Art::load_canvas(&launch.source)?,
            shaders: Shaders::load(&launch.source)?,
        })
    }
}
