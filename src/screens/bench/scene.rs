//! What can be measured.

use bubbles::duel::Exhibition;
use chess;
use common::{FileError, Ticks};
use engine::{Screen, World};
use maze;
use rules::play::Scenario;
use serde::Serialize;

use super::Load;
use super::swarm::Swarm;
use crate::screens::TitleScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    /// Two bots and the full HUD, from 40 s into a match in the costliest arena
    Duel,
    /// Both sides reset at once, again and again
    Reset,
    /// The backdrop, 300 bubbles, 2,000 particles and 20 labels
    Match,
    /// The same with 3,000 bubbles and 20,000 particles
    Storm,
    /// The last chapter's board in the middle of a game, with Death thinking on both sides
    Chess,
    /// A stored run through the busiest stretch of Mortal Maze
    Platformer,
    /// The first screen, for the time from the start to its first frame
    Title,
}

impl Scene {
    /// Frames that are drawn and not counted, while art is baked and the particles build up.
    pub const WARM_UP: u32 = 30;

    /// For a scene whose numbers can be chosen.
    pub fn load(self) -> Option<Load> {
        match self {
            Self::Match => Some(Load::MATCH),
            Self::Storm => Some(Load::STORM),
            Self::Duel | Self::Reset | Self::Chess | Self::Platformer | Self::Title => None,
        }
    }

    /// `load` takes the place of the scene's own. A duel that `saves` replaces the waiting one.
    pub fn open(
        self,
        load: Option<Load>,
        saves: bool,
        world: &World,
    ) -> Result<Box<dyn Screen>, FileError> {
        let (name, stretch) = match self {
            Self::Title => return Ok(Box::new(TitleScreen)),
            Self::Chess => return Ok(chess::exhibition(world)),
            Self::Platformer => return maze::demo(world),
            Self::Match => return Ok(Box::new(Swarm::new(load.unwrap_or(Load::MATCH), world))),
            Self::Storm => return Ok(Box::new(Swarm::new(load.unwrap_or(Load::STORM), world))),
            Self::Duel => ("bots", Ticks(2400)..Ticks(u32::MAX)),
            Self::Reset => ("double-reset", Ticks(35)..Ticks(200)),
        };
        let file = world.source.shipped(&format!("scenarios/{name}.json"))?;
        let duel =
            Exhibition::new(&Scenario::parse(&file, world.get(), world.get())?, stretch, world);
        Ok(Box::new(if saves { duel.saving() } else { duel }))
    }
}
