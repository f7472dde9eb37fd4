//! The rivals of the ladder, as the player meets them.

use engine::kit::cast::draw_portrait;
use engine::render::{Canvas, Pose};
use engine::ui::Art;
use rules::play::{Level, Rank};

use crate::art;
use crate::progress::DuelInfo;

/// A bot as the player meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub portrait: Art,
    /// Message keys.
    pub name: &'static str,
    pub motto: &'static str,
}

macro_rules! rivals {
    ($($portrait:expr, $key:literal;)*) => {
        [$(Rival { portrait: $portrait, name: $key, motto: concat!($key, "-motto") },)*]
    };
}

/// In the ladder's order, three to an arena.
const RIVALS: [Rival; Rank::COUNT] = rivals! {
    art::PEPITA, "pepita"; art::BAKER, "baker"; art::GRANNY, "granny";
    art::GRAVEDIGGER, "gravedigger"; Art::XOLO, "xolo"; art::BRIDE, "bride";
    art::MARIACHI, "mariachi"; art::AXOLOTL, "axolotl"; Art::WEEPER, "weeper";
    art::ALEBRIJE, "alebrije"; art::JAGUAR, "jaguar"; art::CHARRO, "charro";
    art::OWL, "owl"; Art::DANDY, "dandy"; Art::DEATH, "death";
};

impl Rival {
    pub fn of(level: Level) -> Self {
        RIVALS[level.rank().index()]
    }

    pub fn of_duel(info: DuelInfo) -> Self {
        let person = Self { portrait: art::FRIEND, name: "friend", motto: "friend" };
        if info.is_person { person } else { Self::of(info.rival) }
    }

    pub fn draw(self, canvas: &mut Canvas, width: f32, frame: Pose, time: f32, alarm: f32) {
        draw_portrait(canvas, self.portrait, width, frame, time, alarm);
    }
}
