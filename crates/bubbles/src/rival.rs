//! The rivals of the ladder, as the player meets them.

use engine::kit::cast::draw_portrait;
use engine::render::{Canvas, Pose};
use engine::ui::Art;
use rules::play::{Level, Rank};

use crate::art;
use crate::progress::DuelInfo;
use crate::puppet::Puppet;

/// A bot as the player meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub puppet: Puppet,
    /// Message keys.
    pub name: &'static str,
    pub motto: &'static str,
    pub on_winning: &'static str,
    pub on_losing: &'static str,
}

macro_rules! rivals {
    ($($portrait:expr, $body:ident, $key:literal;)*) => {
        [$(Rival {
            puppet: Puppet { portrait: $portrait, body: art::$body },
            name: $key,
            motto: concat!($key, "-motto"),
            on_winning: concat!($key, "-on-winning"),
            on_losing: concat!($key, "-on-losing"),
        },)*]
    };
}

/// In the ladder's order, three to an arena.
const RIVALS: [Rival; Rank::COUNT] = rivals! {
    art::PEPITA, PEPITA_BODY, "pepita"; art::BAKER, BAKER_BODY, "baker"; art::GRANNY, GRANNY_BODY, "granny";
    art::GRAVEDIGGER, GRAVEDIGGER_BODY, "gravedigger"; Art::XOLO, XOLO_BODY, "xolo"; art::BRIDE, BRIDE_BODY, "bride";
    art::MARIACHI, MARIACHI_BODY, "mariachi"; art::AXOLOTL, AXOLOTL_BODY, "axolotl"; Art::WEEPER, WEEPER_BODY, "weeper";
    art::ALEBRIJE, ALEBRIJE_BODY, "alebrije"; art::JAGUAR, JAGUAR_BODY, "jaguar"; art::CHARRO, CHARRO_BODY, "charro";
    art::OWL, OWL_BODY, "owl"; Art::DANDY, DANDY_BODY, "dandy"; Art::DEATH, DEATH_BODY, "death";
};

impl Rival {
    pub fn of(level: Level) -> Self {
        RIVALS[level.rank().index()]
    }

    pub fn of_duel(info: DuelInfo) -> Self {
        // Death speaks for a person.
        let person = Self {
            puppet: Puppet::FRIEND,
            name: "friend",
            motto: "friend",
            on_winning: "death-on-defeat",
            on_losing: "death-on-victory",
        };
        if info.is_person { person } else { Self::of(info.rival) }
    }

    pub fn draw(self, canvas: &mut Canvas, width: f32, frame: Pose, time: f32, alarm: f32) {
        draw_portrait(canvas, self.puppet.portrait, width, frame, time, alarm);
    }
}
