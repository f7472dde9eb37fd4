//! What can be measured.

use serde::Serialize;

use super::Load;
use super::exhibition::Exhibition;
use super::swarm::Swarm;
use crate::assets::{FileError, TextFile};
use crate::play::Scenario;
use crate::rules::Ticks;
use crate::screens::menus::TitleScreen;
use crate::screens::{Screen, World, chess, maze};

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

    /// `load` takes the place of the scene's own.
    pub fn open(self, load: Option<Load>, world: &World) -> Result<Box<dyn Screen>, FileError> {
        let (name, text, stretch) = match self {
            Self::Title => return Ok(Box::new(TitleScreen)),
            Self::Chess => return Ok(chess::exhibition(world)),
            Self::Platformer => return maze::exhibition(world),
            Self::Match => return Ok(Box::new(Swarm::new(load.unwrap_or(Load::MATCH), world))),
            Self::Storm => return Ok(Box::new(Swarm::new(load.unwrap_or(Load::STORM), world))),
            Self::Duel => ("bots", BOTS, Ticks(2400)..Ticks(u32::MAX)),
            Self::Reset => ("double-reset", DOUBLE_RESET, Ticks(35)..Ticks(200)),
        };
        let file = TextFile::new(format_args!("scenarios/{name}.json"), text);
        Ok(Box::new(Exhibition::new(&Scenario::parse(&file, &world.balance)?, stretch, world)))
    }
}

const BOTS: &str = include_str!("../../../scenarios/bots.json");
const DOUBLE_RESET: &str = include_str!("../../../scenarios/double-reset.json");
