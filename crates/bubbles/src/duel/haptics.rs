//! What the player feels of a duel.

use engine::World;
use engine::ui::Haptic;
use rules::duel::{Event, EventKind};

use super::PLAYER;
use crate::shooter::Feat;

pub(super) fn feel(events: &[Event], world: &mut World) {
    events.iter().filter_map(of).for_each(|haptic| world.feel(haptic));
}

fn of(event: &Event) -> Option<Haptic> {
    match event.kind {
        _ if event.side.is_some_and(|side| side != PLAYER) => None,
        EventKind::ShotLanded { cleared: cleared @ 1.., .. } => Some(Feat::of(cleared).haptic()),
        EventKind::Swapped => Some(Haptic::Light),
        EventKind::GemsCollected { .. }
        | EventKind::PowerFired { .. }
        | EventKind::AttackAnnounced { .. }
        | EventKind::PressureArrived { .. }
        | EventKind::TwistChanged { .. }
        | EventKind::Warning { rows_left: 1 } => Some(Haptic::Medium),
        EventKind::Freeze
        | EventKind::AttackStruck { .. }
        | EventKind::SuddenDeath
        | EventKind::MatchOver(_) => Some(Haptic::Heavy),
        _ => None,
    }
}
