//! Lifts and traps. Each is where the clock says, so none of them has any state.

use common::Ticks;
use serde::{Deserialize, Serialize};

use super::geometry::px;
use super::{Point, Subpixels, Zone};

/// How long a jet sputters, or a press trembles, before it strikes.
const WARNING: Subpixels = 30;
const SLAM: Subpixels = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cycle {
    pub period: Ticks,
    /// How far into its period it is at the start.
    pub phase: Ticks,
}

impl Cycle {
    /// The time into the period, and the period.
    fn at(self, clock: Ticks) -> (Subpixels, Subpixels) {
        (((clock + self.phase).0 % self.period.0) as Subpixels, self.period.0 as Subpixels)
    }

    /// There and back, with a rest at each end.
    fn swing(self, clock: Ticks, travel: Point) -> Point {
        let (now, period) = self.at(clock);
        let (out, rest) = (now.min(period - now), period / 16);
        let length = period / 2 - 2 * rest;
        travel.scaled((out - rest).clamp(0, length), length)
    }
}

/// A ledge that travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lift {
    pub home: Zone,
    pub travel: Point,
    pub cycle: Cycle,
}

impl Lift {
    pub fn zone(&self, clock: Ticks) -> Zone {
        self.home.moved(self.cycle.swing(clock, self.travel))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrapKind {
    /// Fire fills its zone for the last part of each period.
    Jet,
    /// Its head falls from the top of its zone to the bottom.
    Press,
    Saw {
        travel: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: TrapKind,
    pub zone: Zone,
    pub cycle: Cycle,
}

impl Trap {
    /// Ticks since it struck in this period; negative before that.
    pub fn since_strike(&self, clock: Ticks) -> Subpixels {
        let (now, period) = self.cycle.at(clock);
        now - period * 3 / 5
    }

    pub fn is_warning(&self, clock: Ticks) -> bool {
        (-WARNING..0).contains(&self.since_strike(clock))
    }

    /// What hurts, if anything does.
    pub fn hitbox(&self, clock: Ticks) -> Option<Zone> {
        let (zone, since) = (self.zone, self.since_strike(clock));
        match self.kind {
            TrapKind::Jet => (since >= 0).then_some(Zone {
                left: zone.left + px(1),
                right: zone.right - px(1),
                ..zone
            }),
            TrapKind::Saw { travel } => {
                Some(Zone::around(zone.centre() + self.cycle.swing(clock, travel), px(11)))
            }
            TrapKind::Press => {
                let (now, period) = self.cycle.at(clock);
                let head = Zone { bottom: zone.top + px(11), ..zone };
                let (drop, rise) = (Point::new(0, zone.bottom - head.bottom), period / 4);
                let falling = drop.scaled(since.clamp(0, SLAM).pow(2), SLAM.pow(2));
                Some(head.moved(falling.scaled((period - now).min(rise), rise)))
            }
        }
    }
}
