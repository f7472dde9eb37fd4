//! A duel's state as `sim` and a script's `report` print it. Fields are added, never renamed.

use common::Ticks;
use serde::Serialize;

use super::Duel;
use crate::duel::{Outcome, Reset, Threat, TwistName, Wave};
use crate::field::{Aim, Colour, Power};

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename = "state")]
pub struct StateReport {
    tick: Ticks,
    clock: Ticks,
    neutral_gems: u32,
    checksum: String,
    outcome: Option<Outcome>,
    twist: Option<TwistName>,
    sides: [SideReport; 2],
    #[serde(flatten)]
    solo: Option<SoloReport>,
}

#[derive(Debug, Serialize)]
struct SoloReport {
    score: u32,
    level: u32,
    reprieves_left: u32,
}

#[derive(Debug, Serialize)]
struct SideReport {
    gems: u16,
    lowest_row: i16,
    rows_left: u8,
    field: Vec<String>,
    resets: u32,
    phase: &'static str,
    degrees: f32,
    loaded: Colour,
    next: Colour,
    shots_in_flight: usize,
    charges: Vec<Power>,
    threats: Vec<Threat>,
    rows_held_for: Ticks,
    score: u32,
    streak: u16,
    pressure: u16,
    incoming: Vec<Wave>,
    next_gem_in: Option<Ticks>,
}

impl Duel {
    pub fn report(&self) -> StateReport {
        let state = self.state();
        StateReport {
            tick: state.tick,
            clock: state.clock,
            neutral_gems: state.neutral_gems(),
            checksum: state.checksum().to_string(),
            outcome: state.outcome,
            twist: state.twist().map(|twist| twist.name),
            solo: state.level(self.balance()).zip(state.reprieves_left(self.balance())).map(
                |(level, reprieves_left)| SoloReport {
                    score: state.sides[0].score,
                    level,
                    reprieves_left,
                },
            ),
            sides: state.sides.each_ref().map(|side| SideReport {
                gems: side.gems,
                lowest_row: side.field.lowest_row().map_or(-1, i16::from),
                rows_left: side.rows_left(self.balance()),
                field: side.field.to_rows(),
                resets: side.resets,
                phase: match side.reset {
                    Reset::Idle => "idle",
                    Reset::Frozen { .. } => "frozen",
                    Reset::Clearing { .. } => "clearing",
                    Reset::Recovering { .. } => "recovering",
                },
                degrees: f32::from(side.launcher.aim.0) / f32::from(Aim::PER_DEGREE),
                loaded: side.launcher.loaded,
                next: side.launcher.next,
                shots_in_flight: side.shots.len(),
                charges: side.powers.charges.to_vec(),
                threats: side.powers.threats.to_vec(),
                rows_held_for: side.powers.rows_held_until - state.clock,
                score: side.score,
                streak: side.streak.length,
                pressure: side.pressure(),
                incoming: side.incoming.to_vec(),
                next_gem_in: side.gem_feed.map(|feed| feed.due_in),
            }),
        }
    }
}
