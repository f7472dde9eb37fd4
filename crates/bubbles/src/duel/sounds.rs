//! What the player hears of a duel. The rival's side is further off.

use common::Ticks;
use engine::World;
use engine::audio::{Cue, Effect};
use rules::duel::{Balance, Event, EventKind, State};
use rules::field::{Attack, Charge, Timing};

use super::decor::{GEM_FLIGHT, GEM_STAGGER};
use super::{PLAYER, RIVAL};
use crate::cues;
use crate::powers::style;
use crate::shooter::Feat;
use crate::shooter::popping::{play_pops, play_run};

pub(super) fn observe(event: &Event, world: &mut World) {
    let is_distant = event.side == Some(RIVAL) && event.kind != EventKind::Freeze;
    let effect = |cue: Cue, delay: f32| Effect { delay, is_distant, ..cue.into() };
    match event.kind {
        EventKind::ShotLanded { popped: popped @ 1.., dropped, cleared, .. } => {
            play_pops(world, popped, dropped, is_distant);
            Feat::of(cleared).play(world, is_distant);
        }
        EventKind::GemsCollected { count, neutral, .. } => {
            play_run(world, effect(cues::PEARL, 0.0), neutral.min(1).into(), 0.0);
            play_run(world, effect(Cue::GEM, GEM_FLIGHT), count.into(), GEM_STAGGER);
        }
        // It climbs with the streak.
        EventKind::Scored { streak: streak @ 2.., .. } if !is_distant => {
            world.play(Effect { step: (streak - 2).min(7) as _, ..effect(cues::STREAK, 0.15) });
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
        | EventKind::PressureSent { .. }
        | EventKind::PressureAnnounced { .. }
        | EventKind::PressureCancelled { .. }
        | EventKind::PressureArrived { .. }
        | EventKind::Regrown { .. }
            if is_rivals =>
        {
            return None;
        }
        // A piercing shot is heard when it lands.
        EventKind::ShotFired { power: Some(power), .. }
            if power.charge() != Some(Charge::PierceRow) =>
        {
            style(power).sound
        }
        EventKind::ShotFired { .. } => Cue::FIRE,
        EventKind::Bounced(_) => cues::BOUNCE,
        EventKind::ShotLanded { .. } => Cue::LAND,
        EventKind::Swapped => cues::SWAP,
        EventKind::RowAdded => cues::ROW,
        EventKind::GemsBlocked { .. } => cues::GEM_BLOCKED,
        EventKind::Warning { .. } => cues::WARNING,
        EventKind::Freeze => Cue::FREEZE,
        EventKind::GemsLost { count: 1.. } => cues::GEMS_LOST,
        EventKind::RowsCleared { .. } => cues::DISSOLVE,
        EventKind::ImmunityStarted => cues::SHIELD,
        EventKind::SuddenDeath => cues::SUDDEN_DEATH,
        EventKind::MatchOver(outcome) => match outcome.winner {
            Some(PLAYER) => Cue::VICTORY,
            Some(RIVAL) => Cue::DEFEAT,
            None => Cue::DRAW,
        },
        EventKind::PowerAppeared { .. } => cues::POWER_APPEARED,
        EventKind::PowerFired { power, .. } if power.timing() == Timing::AtOnce => {
            style(power).sound
        }
        EventKind::Charged { .. } => Cue::ARMED,
        EventKind::AttackAnnounced { .. } => Cue::THREAT,
        EventKind::AttackFoiled { .. } | EventKind::PressureCancelled { .. } => Cue::FOILED,
        EventKind::PressureSent { .. } => cues::PRESSURE_SENT,
        EventKind::PressureAnnounced { .. } => cues::PRESSURE_COMING,
        // Rows are heard as they are added.
        EventKind::PressureArrived { rows: 0, .. } | EventKind::Regrown { .. } => Cue::LAND,
        EventKind::LevelReached { .. } => cues::LEVEL,
        EventKind::BoonEarned => cues::BOON,
        EventKind::TwistChanged { .. } => cues::TWIST,
        EventKind::AttackStruck { power, count: 0, .. }
            if power.attack() == Some(Attack::TakeGems) =>
        {
            return None;
        }
        EventKind::AttackStruck { power, .. } | EventKind::Pierced { power, .. } => {
            style(power).sound
        }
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
        && (is_beat(balance.clock.end)
            || balance.solo.is_none() && is_beat(balance.clock.sudden_death))
    {
        world.play(Cue::COUNT);
    }
}
