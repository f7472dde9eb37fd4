//! Shots come to rest, bubbles pop and drop, and the gems and powers in them are paid out.

use std::mem;

use arrayvec::ArrayVec;
use common::Ticks;

use super::boons::{Boons, Gifts, Hit};
use super::event::Log;
use super::neutral::{self, Twins};
use super::parts::{MOST_SHOTS, MOST_WAITING, UnplacedGems};
use super::{
    Balance, EventKind, Events, Removal, Seat, Shot, Side, State, attacks, gems, gifts, powers,
    pressure, score, twists,
};
use crate::field::{Bubble, Burst, CellSet, Charge, Field, Kind, Power, Timing};

#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// Shots take their step for this tick.
    Fly,
    /// Shots have moved already; only those that a new row overlaps land.
    Stay,
}

/// The gems that were inside some removed bubbles.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    pub gems: UnplacedGems,
    twins: Twins,
    cells: CellSet,
}

/// What one shot stands to earn. Twins are only claims until the rival's shots are known too.
struct Reward {
    value: u16,
    extra: u16,
    claims: Twins,
    cells: CellSet,
}

/// What one side's landings in a tick leave to be settled with the rival.
#[derive(Default)]
struct Landings {
    rewards: ArrayVec<Reward, MOST_SHOTS>,
    attacks: ArrayVec<Power, MOST_WAITING>,
    pressure: u16,
}

pub(super) fn resolve_shots(
    state: &mut State,
    motion: Motion,
    balance: &Balance,
    events: &mut Events,
) {
    if state.sides.iter().all(|side| side.shots.is_empty()) {
        return;
    }
    let clock = state.clock;
    let landings = Seat::BOTH.map(|seat| {
        move_shots(&mut state.sides[seat], motion, clock, balance, &mut events.of(seat))
    });
    let claims = landings.each_ref().map(|landings| {
        landings.rewards.iter().fold(Twins::default(), |all, reward| all | reward.claims)
    });
    for seat in Seat::BOTH {
        for reward in &landings[seat].rewards {
            let won = reward.claims.won_against(claims[seat.rival()]);
            let (neutral, won_back) = (won.len() as u16, won.own.len() as u16);
            let count = reward.value + reward.extra + neutral;
            if count > 0 {
                let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
                let &Reward { extra, cells, .. } = reward;
                side.gems = side.gems.saturating_add(count);
                log.push(EventKind::GemsCollected { count, neutral, won_back, extra, cells });
                pressure::announce(side, side.modifiers.gem_toll.into(), balance, log);
            }
        }
    }
    for seat in Seat::BOTH {
        let (side, log) = (&mut state.sides[seat], &mut events.of(seat));
        neutral::retire(side, claims[seat] | claims[seat.rival()].partners(), log);
        for &power in &landings[seat.rival()].attacks {
            attacks::announce(side, power, clock, balance, log);
        }
        pressure::announce(side, landings[seat.rival()].pressure, balance, log);
    }
}

fn move_shots(
    side: &mut Side,
    motion: Motion,
    clock: Ticks,
    balance: &Balance,
    log: &mut Log,
) -> Landings {
    let reach = balance.ballistics().reach;
    let mut landings = Landings::default();
    for mut shot in mem::take(&mut side.shots) {
        let stopped = match motion {
            Motion::Fly => shot.flight.advance(&side.field, reach, |at| {
                shot.is_banked = balance.score.is_some();
                log.push(EventKind::Bounced(at));
            }),
            Motion::Stay => shot.flight.overlaps(&side.field, reach),
        };
        if !stopped {
            side.shots.push(shot);
        } else if let Some(burst) = land(side, shot, balance, log) {
            landings.settle(side, shot, &burst, clock, balance, log);
        } else {
            score::miss(side, shot, log);
        }
    }
    landings
}

impl Landings {
    /// All that follows from a shot that clears something.
    fn settle(
        &mut self,
        side: &mut Side,
        shot: Shot,
        burst: &Burst,
        clock: Ticks,
        balance: &Balance,
        log: &mut Log,
    ) {
        score::hit(side, shot, burst, balance, log);
        let mut push = side.push_of(burst, side.streak.length, shot.is_banked, balance);
        let gifts = gifts_for(side, shot, burst, push.cancelled, balance);
        push.sent += u16::from(gifts.pressure);
        self.pressure += pressure::spend(side, push, log);
        attacks::answer(side, burst, balance, log);
        gems::hasten(side, burst, balance);
        twists::sow(side, shot.flight.position, shot.colour);
        self.fire_powers(side, burst, clock, balance, log);
        self.rewards.extend(collect(side, burst, gifts.gems.into(), balance, log));
        gifts::give(side, gifts, clock, balance, log);
    }

    fn fire_powers(
        &mut self,
        side: &mut Side,
        burst: &Burst,
        clock: Ticks,
        balance: &Balance,
        log: &mut Log,
    ) {
        for cell in burst.removed().iter() {
            let Some(power) = side.field.get(cell).and_then(Bubble::power) else { continue };
            log.push(EventKind::PowerFired { power, cell });
            match power.timing() {
                Timing::OnRival => _ = self.attacks.try_push(power),
                Timing::AtOnce | Timing::NextShot => powers::take(side, power, clock, balance, log),
            }
        }
    }
}

fn gifts_for(side: &Side, shot: Shot, burst: &Burst, cancelled: u16, balance: &Balance) -> Gifts {
    if side.modifiers.boons == Boons::default() {
        return Gifts::default();
    }
    let (field, removed) = (&side.field, burst.removed());
    let powers = field.holding(|kind| matches!(kind, Kind::Power(_)));
    side.modifiers.boons.earned_by(&Hit {
        is_banked: shot.is_banked,
        streak: side.streak.length,
        dropped: burst.dropped.len(),
        cleared: removed.len(),
        has_power: !(removed & powers).is_empty(),
        cancelled,
        has_gem: !(removed & field.prizes()).is_empty() && !side.reset.is_penalised(),
        rows_left: side.rows_left(balance),
    })
}

/// Puts the shot into the field, and gives what is to go, if anything is.
fn land(side: &mut Side, shot: Shot, balance: &Balance, log: &mut Log) -> Option<Burst> {
    let Some(cell) = side.field.landing_cell(shot.flight.position) else {
        log.push(EventKind::ShotVanished);
        return None;
    };
    let field = &mut side.field;
    let burst =
        field.burst(field.popped_by(cell, shot.colour, shot.charge, balance.field.pop_size));
    let is_rainbow = shot.charge.and_then(Power::charge) == Some(Charge::AnyColour);
    let colour = if is_rainbow { field.best_colour(cell, shot.colour) } else { shot.colour };
    field.put(cell, Bubble::plain(colour));
    let (popped, dropped) = (burst.popped.len(), burst.dropped.len());
    let cleared = if popped == 0 { 0 } else { burst.removed().len() };
    log.push(EventKind::ShotLanded { cell, popped, dropped, cleared });
    if let Some(power) = shot.charge.filter(|it| it.charge() == Some(Charge::PierceRow)) {
        log.push(EventKind::Pierced { power, row: Field::row_pierced(cell) });
    }
    Some(burst).filter(|burst| !burst.popped.is_empty())
}

/// `given` is the gems that boons add.
fn collect(
    side: &mut Side,
    burst: &Burst,
    given: u16,
    balance: &Balance,
    log: &mut Log,
) -> Option<Reward> {
    let mut found = remove(side, burst.broken(), Removal::Popped, log);
    found.absorb(remove(side, burst.dropped, Removal::Dropped, log));
    if found.cells.is_empty() {
        let cells = burst.popped;
        let reward = Reward { value: 0, extra: given, claims: Twins::default(), cells };
        return (given > 0 && !side.reset.is_penalised()).then_some(reward);
    }
    let value = found.gems.value(balance);
    if side.reset.is_penalised() {
        // Twins need no such care: one that is neutral and not on the field is placed again.
        side.unplaced += found.gems;
        let count = value + found.twins.len() as u16;
        log.push(EventKind::GemsBlocked { count, cells: found.cells });
        return None;
    }
    let is_big = balance.is_big_pop(burst) || balance.is_big_drop(burst);
    let extra = given + if value > 0 && is_big { balance.gems.extra } else { 0 };
    Some(Reward { value, extra, claims: found.twins, cells: found.cells })
}

pub(super) fn remove(side: &mut Side, cells: CellSet, how: Removal, log: &mut Log) -> Contents {
    let mut found = Contents::default();
    for cell in cells.iter() {
        let Some(bubble) = side.field.take(cell) else { continue };
        log.push(EventKind::Removed { centre: side.field.centre(cell), bubble, how });
        match bubble.kind {
            Kind::Gem(gem) => found.gems += gem.into(),
            Kind::Twin(twin) => found.twins.insert(twin),
            _ => continue,
        }
        found.cells.insert(cell);
    }
    found
}

impl Contents {
    fn absorb(&mut self, other: Self) {
        self.gems += other.gems;
        self.twins = self.twins | other.twins;
        self.cells = self.cells | other.cells;
    }
}
