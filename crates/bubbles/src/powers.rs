//! How each power looks, sounds and is explained. What it does is in `rules::field::Power`.

use engine::audio::Cue;
use engine::render::Rgba;
use engine::ui::palette::ORANGE;
use engine::ui::{Art, Message};
use rules::duel::Balance;
use rules::field::Power;

use crate::cues;

pub const ICE: Rgba = Rgba::hex(0xA8E8FF);

pub struct PowerStyle {
    /// Under `assets/art/`.
    pub emblem_file: &'static str,
    /// Played when it takes effect: at once, with the charged shot, or as the attack strikes.
    pub sound: Cue,
    /// What it does, for its card and for How to Play.
    pub description: fn(&Balance) -> Message,
    pub flash: Flash,
}

/// What is drawn where a power's bubble goes off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flash {
    /// The particles of any pop.
    Pop,
    /// Those, and a spreading ring of light.
    Ring(Rgba),
    /// The ring, with far more particles.
    Explosion(Rgba),
    /// A pop, and lightning down its column.
    Bolt,
}

pub fn style(power: Power) -> PowerStyle {
    match power {
        Power::Lightning => PowerStyle {
            emblem_file: "powers/lightning.svg",
            sound: cues::LIGHTNING,
            description: |_| Message::new("lightning-does"),
            flash: Flash::Bolt,
        },
        Power::Bomb => PowerStyle {
            emblem_file: "powers/bomb.svg",
            sound: cues::BOMB,
            description: |_| Message::new("bomb-does"),
            flash: Flash::Explosion(ORANGE),
        },
        Power::Freeze => PowerStyle {
            emblem_file: "powers/freeze.svg",
            sound: cues::ICE,
            description: |balance| {
                Message::new("freeze-does").count(balance.powers.freeze.seconds_up())
            },
            flash: Flash::Ring(ICE),
        },
        Power::Laser => PowerStyle {
            emblem_file: "powers/laser.svg",
            sound: cues::LASER,
            description: |_| Message::new("laser-does"),
            flash: Flash::Pop,
        },
        Power::Rainbow => PowerStyle {
            emblem_file: "powers/rainbow.svg",
            sound: cues::RAINBOW,
            description: |_| Message::new("rainbow-does"),
            flash: Flash::Pop,
        },
        Power::Triple => PowerStyle {
            emblem_file: "powers/triple.svg",
            sound: cues::TRIPLE,
            description: |_| Message::new("triple-does"),
            flash: Flash::Pop,
        },
        Power::Chaos => PowerStyle {
            emblem_file: "powers/chaos.svg",
            sound: cues::CHAOS,
            description: |balance| Message::new("chaos-does").count(balance.powers.recoloured),
            flash: Flash::Pop,
        },
        Power::Block => PowerStyle {
            emblem_file: "powers/block.svg",
            sound: Cue::STONES,
            description: |balance| Message::new("block-does").count(balance.powers.stones),
            flash: Flash::Pop,
        },
        Power::Steal => PowerStyle {
            emblem_file: "powers/steal.svg",
            sound: cues::STOLEN,
            description: |balance| Message::new("steal-does").count(balance.powers.stolen),
            flash: Flash::Pop,
        },
    }
}

pub fn emblem(power: Power) -> Art {
    Art::of_file(style(power).emblem_file)
}

#[cfg(test)]
mod tests {
    use engine::Source;

    use super::*;
    use crate::load_balance;

    #[test]
    fn each_has_its_own_emblem_sound_and_text_and_an_arena_in_the_shipped_balance() {
        let balance = load_balance(&Source::checkout()).unwrap();
        for (index, power) in Power::ALL.into_iter().enumerate() {
            assert!(balance.powers.first_arenas.allows(power, crate::arenas::COUNT), "{power:?}");
            let own = style(power);
            for other in Power::ALL[..index].iter().copied().map(style) {
                assert_ne!(own.emblem_file, other.emblem_file);
                assert_ne!(own.sound.name, other.sound.name);
                assert_ne!((own.description)(&balance).key(), (other.description)(&balance).key());
            }
        }
    }
}
