//! What is noted of one bot match, to be summed up with many others.

use std::ops::AddAssign;

use common::Ticks;

use super::bot::could_halve;
use super::{Duel, Scenario};
use crate::duel::{Balance, Event, EventKind, Seat, Side};

/// A side that wins after being this many gems behind has made a comeback.
const COMEBACK_GEMS: u16 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchRecord {
    pub(super) winner: Option<Seat>,
    pub(super) length: Ticks,
    pub(super) had_reset: bool,
    pub(super) reached_sudden_death: bool,
    pub(super) was_comeback: bool,
    pub(super) first_to_trail: Option<Seat>,
    /// On the match clock. A side that collects none has the match's length.
    pub(super) first_gems: [Ticks; 2],
    pub(super) sides: [SideCounts; 2],
}

macro_rules! counts {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
        pub struct SideCounts {
            $($(#[$doc])* pub $name: u64,)*
        }

        impl AddAssign for SideCounts {
            fn add_assign(&mut self, other: Self) {
                $(self.$name += other.$name;)*
            }
        }
    };
}

counts! {
    ticks,
    /// With neither a gem nor a pearl on the field.
    dry_ticks,
    shots,
    pops,
    banks,
    cleared,
    score,
    resets,
    pressure_sent,
    pressure_cancelled,
    powers_fired,
    neutrals_collected,
    neutrals_won_back,
    /// Attacks and waves of pressure that were judged, and those that two shots could have halved.
    threats,
    answerable,
}

impl MatchRecord {
    pub fn play(scenario: &Scenario, balance: &Balance) -> Self {
        let (mut duel, mut record) = (Duel::new(scenario, balance), Self::default());
        let (mut has_trailed, mut first_gems) = ([false; 2], [None; 2]);
        while !duel.is_over() {
            duel.step([None; 2]);
            let state = duel.state();
            for &Event { side, kind, .. } in duel.events() {
                let Some(seat) = side else { continue };
                record.sides[seat].observe(kind);
                if let EventKind::GemsCollected { .. } = kind {
                    first_gems[seat].get_or_insert(state.clock);
                }
                record.sides[seat].judge(kind, &state.sides[seat], balance);
            }
            for seat in Seat::BOTH {
                let (own, rival) = (&state.sides[seat], &state.sides[seat.rival()]);
                has_trailed[seat] |= rival.gems >= own.gems + COMEBACK_GEMS;
                record.first_to_trail = record.first_to_trail.or(has_trailed[seat].then_some(seat));
                record.sides[seat].ticks += 1;
                record.sides[seat].dry_ticks += u64::from(own.field.prizes().is_empty());
            }
        }
        let state = duel.state();
        let winner = state.outcome.and_then(|outcome| outcome.winner);
        Self {
            winner,
            length: state.clock,
            had_reset: state.sides.iter().any(|side| side.resets > 0),
            reached_sudden_death: state.is_sudden_death(balance),
            was_comeback: winner.is_some_and(|winner| has_trailed[winner]),
            first_gems: first_gems.map(|first| first.unwrap_or(state.clock)),
            ..record
        }
    }
}

impl SideCounts {
    fn observe(&mut self, event: EventKind) {
        match event {
            EventKind::ShotFired { .. } => self.shots += 1,
            EventKind::Scored { points, cleared, bank, .. } => {
                self.pops += 1;
                self.banks += u64::from(bank);
                self.cleared += u64::from(cleared);
                self.score += u64::from(points);
            }
            EventKind::Freeze => self.resets += 1,
            EventKind::PressureSent { count } => self.pressure_sent += u64::from(count),
            EventKind::PressureCancelled { count } => self.pressure_cancelled += u64::from(count),
            EventKind::PowerFired { .. } => self.powers_fired += 1,
            EventKind::GemsCollected { neutral, won_back, .. } => {
                self.neutrals_collected += u64::from(neutral);
                self.neutrals_won_back += u64::from(won_back);
            }
            _ => {}
        }
    }

    /// Pressure is judged by the whole gauge, and an attack along with all that are ahead of it.
    fn judge(&mut self, event: EventKind, side: &Side, balance: &Balance) {
        let is_answerable = match event {
            EventKind::PressureAnnounced { .. } => {
                could_halve(side, side.pressure(), balance, |side, burst| {
                    side.push_of(burst, side.streak.length, false, balance).cancelled
                })
            }
            EventKind::AttackAnnounced { .. } => {
                let strength =
                    side.powers.threats.iter().map(|it| u16::from(it.left(balance))).sum();
                could_halve(side, strength, balance, |_, burst| burst.removed().len() as u16)
            }
            _ => return,
        };
        self.threats += 1;
        self.answerable += u64::from(is_answerable);
    }
}
