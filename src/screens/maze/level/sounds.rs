//! What the player hears and feels of a level.

use crate::audio::{Cue, Effect};
use crate::play::maze::Run;
use crate::rules::maze::{Event, Pattern, Pickup};
use crate::screens::World;
use crate::ui::Haptic;

pub(super) fn observe(run: &Run, world: &mut World) {
    let Some(own) = world.tour.band.get(run.member).map(|member| member.sounds) else { return };
    for (index, &event) in run.events().iter().enumerate() {
        // A blow that hits five foes is not five times as loud.
        let is_repeat = run.events()[..index]
            .iter()
            .any(|it| std::mem::discriminant(it) == std::mem::discriminant(&event));
        if is_repeat {
            continue;
        }
        let (cue, haptic) = match event {
            Event::Jumped => (Cue::Jump, None),
            Event::Landed => (Cue::Land, None),
            Event::Bounced => (Cue::Boing, Some(Haptic::Light)),
            Event::Swung => (own.attack, None),
            Event::Dived => (Cue::Dive, None),
            Event::Slammed | Event::Quake(_) => (Cue::Slam, Some(Haptic::Medium)),
            Event::Special => (own.special, Some(Haptic::Heavy)),
            Event::SpecialRefused => (Cue::Refused, None),
            Event::Charged => (Cue::Armed, Some(Haptic::Light)),
            Event::Hit { .. } => (Cue::Hit, Some(Haptic::Light)),
            Event::Killed(_) => (Cue::Kill, Some(Haptic::Light)),
            Event::Parried(_) => (Cue::Foiled, Some(Haptic::Light)),
            Event::Hurt => (Cue::Hurt, Some(Haptic::Heavy)),
            Event::Took(Pickup::Taco, _) => (Cue::Munch, None),
            Event::Took(Pickup::Pick, _) => (Cue::Star, None),
            Event::Took(Pickup::Battery, _) => (Cue::Gem, None),
            Event::Crumbled(_) => (Cue::Stones, None),
            Event::Warned(_) => (Cue::Threat, None),
            Event::Attacked(Pattern::Charge | Pattern::Horn) => (Cue::Growl, None),
            Event::Attacked(Pattern::Riff) => (Cue::Chord, None),
            Event::Attacked(_) => (Cue::Fire, None),
            Event::Enraged | Event::ChaseBegan => (Cue::Growl, Some(Haptic::Heavy)),
            Event::ArenaClosed => (Cue::Gate, Some(Haptic::Medium)),
            Event::ArenaOpened => (Cue::Go, None),
            Event::Died => (Cue::Defeat, Some(Haptic::Heavy)),
            Event::Finished => (Cue::Victory, Some(Haptic::Medium)),
        };
        let is_distant = matches!(event, Event::Landed | Event::Crumbled(_));
        world.play(Effect { is_distant, ..cue.into() });
        haptic.into_iter().for_each(|haptic| world.feel(haptic));
    }
}
