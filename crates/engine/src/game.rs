//! All that the app needs to know about a game.

use common::FileError;

use crate::audio::{Cue, Track};
use crate::save::Saves;
use crate::ui::{Art, Words};
use crate::{Resources, Screen, Source, World};

pub struct Game {
    /// Its text is in `assets/locales/LANGUAGE/NAME.ftl`.
    pub name: &'static str,
    /// The files of its drawings, under `assets/art/`. Its content may name some.
    pub art: fn(&Resources) -> Vec<String>,
    pub cues: &'static [Cue],
    pub tracks: &'static [Track],
    /// Reads its files, at the start and at each reload.
    pub load: fn(&Source, &mut Resources) -> Result<(), FileError>,
    /// Checks that the text which its files call for is there, and fits.
    pub check_text: fn(&Resources, &Words) -> Result<(), FileError>,
    /// Calls [`Saves::open`] for each of its formats.
    pub open_saves: fn(&mut Saves),
    /// `None` for the game that the rest of the title screen leads to.
    pub tile: Option<Tile>,
}

/// A game's button on the title screen.
#[derive(Clone, Copy)]
pub struct Tile {
    /// The widget's id, which is also the key of its label.
    pub id: &'static str,
    pub emblem: Art,
    pub open: fn(&World) -> Box<dyn Screen>,
    pub has_game_waiting: fn(&World) -> bool,
}
