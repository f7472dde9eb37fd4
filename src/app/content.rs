//! How the app is to start, and the files that it loads for that.

use std::path::PathBuf;
use std::rc::Rc;

use super::{FirstScreen, Quality};
use crate::assets::{FileError, Source, TextFile, load_lore, parse_balance};
use crate::audio::Scores;
use crate::net::{Invitation, Network};
use crate::play::Scenario;
use crate::play::maze::Tour;
use crate::play::puzzle::Pack;
use crate::render::{Canvas, GpuWish, Layer, Shaders};
use crate::rules::chess::{Board, Lore};
use crate::rules::duel::Balance;
use crate::save::{Memory, Storage};
use crate::screens::maze;
use crate::ui::{Art, Language, Words};

#[derive(Clone, Debug)]
pub struct Launch {
    pub source: Source,
    pub storage: Rc<dyn Storage>,
    pub scenario: Option<PathBuf>,
    /// For a free game of chess.
    pub position: Option<Board>,
    /// Of Mortal Maze: a designer's map, or the id of a level to start in, and of who plays it.
    pub map: Option<PathBuf>,
    pub level: Option<String>,
    pub character: Option<String>,
    /// `None` where there can be none.
    pub network: Option<Network>,
    /// A host to join at once.
    pub invitation: Option<Invitation>,
    /// By default the title, or else what the fields above are for.
    pub screen: Option<FirstScreen>,
    /// Overrides the saved language, which overrides the usual one.
    pub language: Option<Language>,
    pub usual_language: Language,
    pub seed: u64,
    /// `None` leaves it to follow the frame rate.
    pub quality: Option<Quality>,
    pub hidden_layers: Vec<Layer>,
    pub gpu: GpuWish,
}

/// The same every time. Nothing is kept, and no other machine is reached.
impl Default for Launch {
    fn default() -> Self {
        Self {
            source: Source::default(),
            storage: Rc::new(Memory::default()),
            scenario: None,
            position: None,
            map: None,
            network: Some(Network::LOOPBACK),
            invitation: None,
            level: None,
            character: None,
            screen: None,
            language: None,
            usual_language: Language::English,
            seed: 0,
            quality: None,
            hidden_layers: Vec::new(),
            gpu: GpuWish::default(),
        }
    }
}

impl Launch {
    /// The files and folders on disk that the app is loaded from.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.source.paths().chain(self.scenario.clone()).chain(self.map.clone()).collect()
    }

    fn check_names(&self, tour: &Tour) -> Result<(), FileError> {
        let levels = Vec::from_iter(tour.level_ids().chain([Tour::TEST_ROOM]));
        let band = Vec::from_iter(tour.band.iter().map(|member| member.id.as_str()));
        for (flag, given, known) in
            [("--level", &self.level, levels), ("--character", &self.character, band)]
        {
            if let Some(id) =
                given.as_ref().filter(|id| !known.iter().any(|it| it.eq_ignore_ascii_case(id)))
            {
                return Err(FileError::whole(
                    flag,
                    format_args!("{id:?} is none of {}", known.join(", ")),
                ));
            }
        }
        Ok(())
    }
}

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
        launch.check_names(&tour)?;
        Ok(Self {
            balance,
            packs: Pack::load_shipped(&launch.source)?.into_iter().map(Rc::new).collect(),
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
