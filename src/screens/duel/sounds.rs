//! What the player hears of a duel. The rival's side is further off.

use super::decor::{GEM_FLIGHT, GEM_STAGGER};
use super::{PLAYER, RIVAL};
use crate::audio::{Cue, Effect};
use crate::rules::Ticks;
use crate::rules::duel::{Balance, Event, EventKind, State};
use crate::rules::field::Power;
use crate::screens::World;
use crate::screens::shooter::popping::{play_pops, play_run};

pub(super) fn observe(event: &Event, world: &mut World) {
    let is_distant = event.side == Some(RIVAL) && event.kind != EventKind::Freeze;
    let effect = |cue: Cue, delay: f32| Effect { delay, is_distant, ..cue.into() };
    match event.kind {
        EventKind::ShotLanded { popped: popped @ 1.., dropped, .. } => {
            play_pops(world, popped, dropped, is_distant)
        }
        EventKind::GemsCollected { count, neutral, .. } => {
            play_run(world, effect(Cue::Pearl, 0.0), neutral.min(1).into(), 0.0);
            play_run(world, effect(Cue::Gem, GEM_FLIGHT), count.into(), GEM_STAGGER);
        }
        kind => cue(kind, is_distant).into_iter().for_each(|cue| world.play(effect(cue, 0.0))),
    }
}

fn cue(event: EventKind, is_rivals: bool) -> Option<Cue> {
    Some(match event {
        // The rival's comings and goings would only be clutter.
        EventKind::ShotFired { .. }
        | EventKind::Bounced(_)
        | EventKind::ShotLanded { .. }
        | EventKind::Swapped
        | EventKind::RowAdded
        | EventKind::Warning { .. }
        | EventKind::PowerAppeared { .. }
            if is_rivals =>
        {
            return None;
        }
        EventKind::ShotFired { power: Some(Power::Rainbow), .. } => Cue::Rainbow,
        EventKind::ShotFired { power: Some(Power::Triple), .. } => Cue::Triple,
        EventKind::ShotFired { .. } => Cue::Fire,
        EventKind::Bounced(_) => Cue::Bounce,
        EventKind::ShotLanded { .. } => Cue::Land,
        EventKind::Swapped => Cue::Swap,
        EventKind::RowAdded => Cue::Row,
        EventKind::GemsBlocked { .. } => Cue::GemBlocked,
        EventKind::Warning { .. } => Cue::Warning,
        EventKind::Freeze => Cue::Freeze,
        EventKind::GemsLost { count: 1.. } => Cue::GemsLost,
        EventKind::RowsCleared { .. } => Cue::Dissolve,
        EventKind::ImmunityStarted => Cue::Shield,
        EventKind::SuddenDeath => Cue::SuddenDeath,
        EventKind::MatchOver(outcome) => match outcome.winner {
            Some(PLAYER) => Cue::Victory,
            Some(RIVAL) => Cue::Defeat,
            None => Cue::Draw,
        },
        EventKind::PowerAppeared { .. } => Cue::PowerAppeared,
        EventKind::PowerFired { power: Power::Lightning, .. } => Cue::Lightning,
        EventKind::PowerFired { power: Power::Bomb, .. } => Cue::Bomb,
        EventKind::PowerFired { power: Power::Freeze, .. } => Cue::Ice,
        EventKind::Charged { .. } => Cue::Armed,
        EventKind::Pierced(_) => Cue::Laser,
        EventKind::AttackAnnounced { .. } => Cue::Threat,
        EventKind::AttackFoiled { .. } => Cue::Foiled,
        EventKind::AttackStruck { power: Power::Chaos, .. } => Cue::Chaos,
        EventKind::AttackStruck { power: Power::Block, .. } => Cue::Stones,
        EventKind::AttackStruck { count: 1.., .. } => Cue::Stolen,
        _ => return None,
    })
}

/// A beat for each of the last seconds before sudden death, and before the end.
pub(super) fn count_down(state: &State, balance: &Balance, world: &mut World) {
    let is_beat = |deadline: Ticks| {
        let left = deadline - state.clock;
        !left.is_zero()
            && left <= balance.clock.countdown
            && left.0.is_multiple_of(Ticks::PER_SECOND)
    };
    if !state.is_frozen()
        && [balance.clock.sudden_death, balance.clock.end].into_iter().any(is_beat)
    {
        world.play(Cue::Count);
    }
}
