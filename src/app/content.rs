//! The files that the app loads as it starts.

use common::FileError;
use engine::audio::{Scores, Track};
use engine::render::{Canvas, Repertoire, Shaders};
use engine::ui::{Art, Language, Words};
use engine::{AppScreens, Resources};

use super::Launch;
use crate::embedded::FONT;
use crate::games::GAMES;
use crate::screens;

/// Loaded as a whole or not at all, so that a bad file never leaves the app half changed.
pub(super) struct Content {
    pub resources: Resources,
    pub words: Words,
    pub canvas: Canvas,
    pub shaders: Shaders,
    pub scores: Scores,
}

impl Content {
    pub fn load(launch: &Launch, language: Language) -> Result<Self, FileError> {
        let (source, mut resources) = (&launch.files(), Resources::default());
        resources.insert(AppScreens(screens::open));
        resources.insert(launch.access.clone());
        resources.insert(Repertoire::of(FONT));
        GAMES.iter().try_for_each(|game| (game.load)(source, &mut resources))?;
        launch.check_names(&resources)?;
        let texts = Vec::from_iter(["app"].into_iter().chain(GAMES.iter().map(|game| game.name)));
        let words = Words::load(source, &texts, language)?;
        GAMES.iter().try_for_each(|game| (game.check_text)(&resources, &words))?;
        let art = Vec::from_iter(GAMES.iter().flat_map(|game| (game.art)(&resources)));
        let tracks = GAMES.iter().flat_map(|game| game.tracks).copied();
        Ok(Self {
            resources,
            words,
            canvas: Art::load_canvas(source, &art, FONT)?,
            shaders: Shaders::load(source)?,
            scores: Scores::load(source, [Track::TITLE].into_iter().chain(tracks))?,
        })
    }
}
