//! The checks that a state from outside must pass before it is stepped.

use common::{Invalid, Ticks, within};

use super::neutral::Twins;
use super::{Balance, Reset, Seat, Shot, Side, State, Twist};
use crate::field::{DIAMETER, Kind, Point};

/// Far beyond any match, and far below an overflow.
const MOST: u32 = 100_000_000;
const MOST_GEMS: u16 = 99;

impl State {
    /// Refuses a state on which [`step`](super::step) could overflow, stall or lose a gem.
    pub fn validate(&self, balance: &Balance) -> Result<(), Invalid> {
        within("clock", self.clock, Ticks::ZERO..=balance.clock.end)?;
        within("row_interval", self.row_interval, Ticks::ONE..=Ticks(MOST))?;
        if let Some(feed) = self.power_feed {
            within("power_feed.arena", feed.arena, 1..=balance.powers.intervals.len() as u8)?;
        }
        within("act", usize::from(self.act), 0..=self.twists.len().saturating_sub(1))?;
        self.twists.iter().try_for_each(Twist::validate).map_err(|fault| fault.under("twists"))?;
        for seat in Seat::BOTH {
            let side = &self.sides[seat];
            let neutral = Twins { own: side.lost, rivals: self.sides[seat.rival()].lost };
            // The winning shot may overshoot by any amount.
            let most_gems = if self.outcome.is_some() { u16::MAX } else { MOST_GEMS };
            within("gems", side.gems, 0..=most_gems)
                .and_then(|()| validate_side(side, neutral, balance))
                .map_err(|fault| fault.under(format_args!("sides[{}]", seat as u8)))?;
        }
        Ok(())
    }
}

fn validate_side(side: &Side, neutral: Twins, balance: &Balance) -> Result<(), Invalid> {
    if side.field.shape() != balance.shape() {
        return Err(Invalid::new("field", "its size is not the balance's"));
    }
    if !side.field.holding(Kind::is_only_in_puzzles).is_empty() {
        return Err(Invalid::new("field", "it holds a piece that only puzzles have"));
    }
    within("next_row_in", side.rows.due_in, Ticks::ONE..=Ticks(MOST))?;
    within("rows.taken", side.rows.taken, 0..=MOST)?;
    within("resets", side.resets, 0..=MOST)?;
    within("gem_feed.taken", side.gem_feed.map_or(0, |feed| feed.taken), 0..=MOST)?;
    let pressure: u32 = side.incoming.iter().map(|wave| u32::from(wave.count)).sum();
    within("pressure", pressure, 0..=balance.pressure.map_or(0, |config| config.most.into()))?;
    side.modifiers.validate().map_err(|fault| fault.under("modifiers"))?;
    if let Some(regrowth) = side.regrowth {
        validate_position(regrowth.at, balance).map_err(|fault| fault.under("regrowth.at"))?;
    }
    match side.reset {
        Reset::Frozen { left } => within("reset", left, Ticks::ONE..=balance.reset.freeze)?,
        Reset::Clearing { left } => within("reset", left, Ticks::ONE..=balance.reset.clearing)?,
        Reset::Idle | Reset::Recovering { .. } => {}
    }
    let mut seen = Twins::default();
    for twin in side.field.bubbles().filter_map(|(_, bubble)| bubble.twin()) {
        if !neutral.contains(twin) || seen.contains(twin) {
            return Err(Invalid::new("field", "a twin has no neutral gem of its own"));
        }
        seen.insert(twin);
    }
    side.shots.iter().try_for_each(|shot| validate_shot(shot, balance))
}

fn validate_position(Point { x, y }: Point, balance: &Balance) -> Result<(), Invalid> {
    let shape = balance.shape();
    within("x", x, -shape.wall()..=shape.wall())?;
    within("y", y, DIAMETER / 2..=shape.launcher().y)
}

fn validate_shot(shot: &Shot, balance: &Balance) -> Result<(), Invalid> {
    let velocity = shot.flight.velocity;
    validate_position(shot.flight.position, balance).map_err(|it| it.under("shots.position"))?;
    within("shots.velocity.x", velocity.x, -DIAMETER..=DIAMETER)?;
    within("shots.velocity.y", velocity.y, -DIAMETER..=-1)
}
