//! How the app is to start.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use bubbles::duel::internet::Access;
use bubbles::puzzle::Packs;
use common::FileError;
use engine::net::{Invitation, Network};
use engine::render::{GpuWish, Layer};
use engine::save::{Memory, Storage};
use engine::ui::Language;
use engine::{Date, Resources, Source, Traits};
use maze::files_of_map;
use online::{Entry, ServerUrl};
use rules::chess::Board;
use rules::play::maze::Campaign;

use super::Quality;
use crate::embedded;
use crate::screens::bench::Scene;

#[derive(Clone, Debug)]
pub struct Launch {
    pub source: Source,
    pub storage: Arc<dyn Storage>,
    pub scenario: Option<PathBuf>,
    /// For a free game of chess.
    pub position: Option<Board>,
    /// Counted through all the shipped packs.
    pub puzzle: Option<NonZeroUsize>,
    /// A designer's set of puzzles.
    pub levels: Option<PathBuf>,
    /// Of Mortal Maze: a designer's map, or the id of a level to start in, and of who plays it.
    pub map: Option<PathBuf>,
    pub level: Option<String>,
    pub character: Option<String>,
    /// `None` where there can be none.
    pub network: Option<Network>,
    /// A host to join at once.
    pub invitation: Option<Invitation>,
    pub access: Access,
    /// It becomes the player's choice.
    pub server: Option<ServerUrl>,
    /// A room to enter at once.
    pub entry: Option<Entry>,
    /// One that the app was opened from.
    pub link: Option<String>,
    /// One of the benchmark's, in place of any screen.
    pub scene: Option<Scene>,
    pub traits: Traits,
    /// By default the title, or else what the fields above are for.
    pub screen: Option<FirstScreen>,
    /// Overrides the saved language, which overrides the usual one.
    pub language: Option<Language>,
    pub usual_language: Language,
    pub seed: u64,
    /// `None` leaves it to the device.
    pub date: Option<Date>,
    /// `None` leaves it to follow the frame rate.
    pub quality: Option<Quality>,
    pub hidden_layers: Vec<Layer>,
    pub gpu: GpuWish,
}

/// The same every time. Nothing is kept, and no other machine is reached.
impl Default for Launch {
    fn default() -> Self {
        Self {
            source: embedded::source(),
            storage: Arc::new(Memory::default()),
            scenario: None,
            position: None,
            puzzle: None,
            levels: None,
            map: None,
            network: Some(Network::LOOPBACK),
            invitation: None,
            access: Access::default(),
            server: None,
            entry: None,
            link: None,
            scene: None,
            traits: Traits { has_choice_of_api: true, may_erase_saves: false },
            level: None,
            character: None,
            screen: None,
            language: None,
            usual_language: Language::ENGLISH,
            seed: 0,
            date: None,
            quality: None,
            hidden_layers: Vec::new(),
            gpu: GpuWish::default(),
        }
    }
}

impl Launch {
    /// The source, with the files that the flags have named.
    pub(super) fn files(&self) -> Source {
        self.source
            .clone()
            .naming("scenario", self.scenario.clone())
            .naming("levels", self.levels.clone())
            .naming("map", self.map.clone())
    }

    /// The files and folders on disk that the app is loaded from.
    pub fn paths(&self) -> Vec<PathBuf> {
        let map = self.map.iter().flat_map(|path| files_of_map(path));
        self.source
            .paths()
            .chain(self.scenario.clone())
            .chain(self.levels.clone())
            .chain(map)
            .collect()
    }

    pub(super) fn check_names(&self, resources: &Resources) -> Result<(), FileError> {
        let (campaign, packs) = (resources.get::<Campaign>(), resources.get::<Packs>());
        let puzzles: usize = packs.iter().map(|pack| pack.levels.len()).sum();
        if self.puzzle.is_some_and(|number| number.get() > puzzles) {
            return Err(FileError::whole("--puzzle", format_args!("there are only {puzzles}")));
        }
        let levels = Vec::from_iter(campaign.level_ids().chain([Campaign::TEST_ROOM]));
        let band = Vec::from_iter(campaign.band.iter().map(|member| member.id.as_str()));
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FirstScreen {
    Title,
    Duel,
    Pause,
    Result,
    Help,
    Tutorial,
    Ladder,
    Quick,
    Replays,
    Figures,
    Settings,
    Benchmark,
    Chess,
    Board,
    #[value(name = "chapter-1")]
    Chapter1,
    #[value(name = "chapter-2")]
    Chapter2,
    #[value(name = "chapter-3")]
    Chapter3,
    Platformer,
    Level,
    Versus,
    Together,
    Host,
    Join,
    Internet,
    Endless,
    Daily,
    Descent,
    Awards,
    Puzzles,
    Puzzle,
    Editor,
    Credits,
}
