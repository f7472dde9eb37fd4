//! How the player looks. Nothing here reaches the rules.

use engine::World;
use engine::render::{Camera, Form};
use engine::ui::Art;
use engine::ui::palette::{LAVENDER, MARIGOLD, YELLOW};
use glam::Vec2;
use rules::field::Colour;
use rules::play::Level;
use serde::{Deserialize, Serialize};

use crate::art;
use crate::bubble::hue;
use crate::puppet::Puppet;
use crate::rival::Rival;
use crate::shooter::Spray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outfit {
    /// A beaten rival to play as.
    pub hero: Option<Level>,
    pub launcher: Launcher,
    pub trail: Trail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launcher {
    #[default]
    Marigold,
    Agave,
    Guitar,
    Serpent,
    Crown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trail {
    #[default]
    Plain,
    Petals,
    Sparks,
    Smoke,
    Glass,
}

/// What opens a part of an outfit.
#[derive(Clone, Copy)]
pub enum Price {
    Awards(u32),
    Stars(u32),
}

impl Outfit {
    pub(crate) fn puppet(self) -> Puppet {
        self.hero.map_or(Puppet::PLAYER, |level| Rival::of(level).puppet)
    }
}

impl Launcher {
    /// Each with the key of its name.
    pub const ALL: [(Self, &str, Price); 5] = [
        (Self::Marigold, "launcher-marigold", Price::Awards(0)),
        (Self::Agave, "launcher-agave", Price::Awards(4)),
        (Self::Guitar, "launcher-guitar", Price::Stars(18)),
        (Self::Serpent, "launcher-serpent", Price::Awards(15)),
        (Self::Crown, "launcher-crown", Price::Awards(24)),
    ];

    pub fn art(self) -> Art {
        match self {
            Self::Marigold => art::LAUNCHER,
            Self::Agave => art::AGAVE_LAUNCHER,
            Self::Guitar => art::GUITAR_LAUNCHER,
            Self::Serpent => art::SERPENT_LAUNCHER,
            Self::Crown => art::CROWN_LAUNCHER,
        }
    }
}

impl Trail {
    pub const ALL: [(Self, &str, Price); 5] = [
        (Self::Plain, "trail-plain", Price::Awards(0)),
        (Self::Petals, "trail-petals", Price::Awards(1)),
        (Self::Sparks, "trail-sparks", Price::Stars(6)),
        (Self::Smoke, "trail-smoke", Price::Awards(10)),
        (Self::Glass, "trail-glass", Price::Stars(36)),
    ];

    /// For each tick of a shot's flight. `at` is in bubble widths.
    pub fn shed(self, world: &mut World, board: Camera, at: Vec2, shot: Colour) {
        let (spray, colour) = match self {
            Self::Plain => return,
            Self::Petals => (Spray::wake(Form::Petal { spin: 6.0 }, 0.2, 5.0), MARIGOLD),
            Self::Sparks => (Spray::wake(Form::Spark, 0.13, 9.0), YELLOW),
            Self::Smoke => (Spray::wake(Form::Smoke, 0.4, -3.0), LAVENDER.faded(0.35)),
            Self::Glass => (Spray::wake(Form::Shard { spin: 9.0 }, 0.16, 7.0), hue(shot)),
        };
        spray.emit(world, board, at, colour, 0.0);
    }
}
