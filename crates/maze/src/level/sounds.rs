//! What the player hears and feels of a level.

use engine::World;
use engine::audio::{Cue, Effect};
use engine::ui::Haptic;
use rules::maze::{Event, Pattern, Pickup};
use rules::play::maze::{Campaign, Run};

use crate::cues;

pub(super) fn observe(run: &Run, world: &mut World) {
    let Some(own) = world.get::<Campaign>().band.get(run.member).map(|it| &it.sounds) else {
        return;
    };
    let [attack, special] =
        [&own.attack, &own.special].map(|it| cues::named(it).unwrap_or(cues::HIT));
    for (index, &event) in run.events().iter().enumerate() {
        // A blow that hits five foes is not five times as loud.
        let is_repeat = run.events()[..index]
            .iter()
            .any(|it| std::mem::discriminant(it) == std::mem::discriminant(&event));
        if is_repeat {
            continue;
        }
        let (cue, haptic) = match event {
            Event::Jumped => (cues::JUMP, None),
            Event::Landed => (Cue::LAND, None),
            Event::Bounced => (cues::BOING, Some(Haptic::Light)),
            Event::Swung => (attack, None),
            Event::Dived => (cues::DIVE, None),
            Event::Slammed | Event::Quake(_) => (cues::SLAM, Some(Haptic::Medium)),
            Event::Special => (special, Some(Haptic::Heavy)),
            Event::SpecialRefused => (Cue::REFUSED, None),
            Event::Charged => (Cue::ARMED, Some(Haptic::Light)),
            Event::Hit { .. } => (cues::HIT, Some(Haptic::Light)),
            Event::Killed(_) => (cues::KILL, Some(Haptic::Light)),
            Event::Parried(_) => (Cue::FOILED, Some(Haptic::Light)),
            Event::Hurt => (cues::HURT, Some(Haptic::Heavy)),
            Event::Took(Pickup::Taco, _) => (cues::MUNCH, None),
            Event::Took(Pickup::Pick, _) => (Cue::STAR, None),
            Event::Took(Pickup::Battery, _) => (Cue::GEM, None),
            Event::Crumbled(_) => (Cue::STONES, None),
            Event::Warned(_) => (Cue::THREAT, None),
            Event::Attacked(Pattern::Charge | Pattern::Horn) => (cues::GROWL, None),
            Event::Attacked(Pattern::Riff) => (cues::CHORD, None),
            Event::Attacked(_) => (Cue::FIRE, None),
            Event::Enraged | Event::ChaseBegan => (cues::GROWL, Some(Haptic::Heavy)),
            Event::ArenaClosed => (cues::GATE, Some(Haptic::Medium)),
            Event::ArenaOpened => (Cue::GO, None),
            Event::Died => (Cue::DEFEAT, Some(Haptic::Heavy)),
            Event::Finished => (Cue::VICTORY, Some(Haptic::Medium)),
        };
        let is_distant = matches!(event, Event::Landed | Event::Crumbled(_));
        world.play(Effect { is_distant, ..cue.into() });
        haptic.into_iter().for_each(|haptic| world.feel(haptic));
    }
}
